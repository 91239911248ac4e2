import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { stageOf } from '#shared/games/virus/commands.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { OK } from '#tests/support/tally-table.ts';

const NAMES = ['Grace', 'Alan', 'Edsger'];

/** Sends a command for the turn on the player's screen. A bare type has no fields. */
export function send(player, command, id?: string) {
  const whole = typeof command === 'string' ? { type: command } : command;
  return player.play(whole, stageOf(player.board), id);
}

/** Sends a command that must be obeyed. */
export async function playAccepted(player, command) {
  expect(await send(player, command), JSON.stringify(command)).toEqual(OK);
}

/** The command that takes the suggestion of the player's open prompt. */
export function suggestion({ seat }) {
  return { type: 'answer', prompt: seat.view.prompt.id, option: seat.view.prompt.suggested };
}

/** A lobby of Virus on a real server, with every player connected and one spectator. */
export async function virusLobby(heroes: number, game = virus) {
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games: [game] });
  const { id, watchId, token } = await server.createTable({ options: { quickPlay: false } });
  const tokens = [token];
  for (const name of NAMES.slice(0, heroes - 1)) tokens.push(await server.sit(id, name));
  const players = [];
  for (const one of tokens) players.push(await server.connect(id, one));
  const spectator = await server.connect(watchId);

  /** Waits until the table is at rest, and every open connection has heard all of it. */
  const settle = async () => {
    const isOpen = ({ room }) => room.connection.isOpen;
    await players.find(isOpen).settle();
    for (const one of [...players, spectator].filter(isOpen)) await one.clock();
  };
  return {
    server,
    wall,
    id,
    watchId,
    tokens,
    players,
    spectator,
    settle,
    async wait(milliseconds: number) {
      wall.advance(milliseconds);
      await settle();
    },
    /** Opens a seat on a new connection, which takes its place among the players. */
    async rejoin(seat: number) {
      players[seat] = await server.connect(id, tokens[seat]);
      return players[seat];
    },
  };
}

/** The same, started, and standing as this test game does. The changes are to the game itself. */
export async function served({ board, vault, now }, changes = {}) {
  const start = () => structuredClone({ board, vault });
  const table = await virusLobby(board.heroes.length, { ...virus, start, ...changes });
  expect(await table.players[0].ask('start')).toEqual(OK);
  await table.wait(now);
  return table;
}

/** Everyone who is awaited takes the suggestion, and the clocks run out, up to a phase. */
export async function playTo({ players, spectator, settle, wait }, phase: string) {
  await settle();
  while (spectator.board.phase !== phase) {
    if (spectator.board.ending) throw new Error(`The game ended before ${phase}`);
    const awaited = players[spectator.board.awaited[0]?.seat];
    if (awaited) await playAccepted(awaited, suggestion(awaited));
    await wait(awaited ? 0 : 1000);
  }
}
