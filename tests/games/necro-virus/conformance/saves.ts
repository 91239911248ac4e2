import { expect } from 'vitest';
import { necroVirus } from '#server/games/necro-virus/game.ts';
import { awaitedSeat } from '#shared/games/necro-virus/figures.ts';
import { MIGRATIONS } from '#shared/games/necro-virus/migrations.ts';
import type { Saves } from '#tests/conformance/saves.ts';
import { OK } from '#tests/support/tally-table.ts';

/** The bot plays people's seats over their sockets, one command at a time, until a condition holds. */
async function playUntil(players, reached) {
  await players[0].settle();
  await Promise.all(players.map((one) => one.clock()));
  while (!reached(players[0].board)) {
    const [{ board }, seat] = [players[0], awaitedSeat(players[0].board)];
    const command = necroVirus.bot(board, { seat }, { now: 0, people: [], standIn: false });
    expect(await players[seat].play(command, necroVirus.stage(board, seat))).toEqual(OK);
    await Promise.all(players.map((one) => one.clock()));
  }
}

const toTheEnd = (players) => playUntil(players, ({ ending }) => ending);

export const necroVirusSaves: Saves = {
  migrations: MIGRATIONS,
  guests: ['Grace'],
  modes: { necro: { mission: 'airdrop', reentry: true } },
  moments: {
    'mid-move': (players) => playUntil(players, ({ round, undoable }) => round > 5 && undoable > 0),
    'mid-horde': (players) => playUntil(players, ({ prompt }) => prompt?.kind === 'horde'),
    ended: toTheEnd,
  },
  playOn: toTheEnd,
  replay: { file: 'necro-virus-replay.json', table: 'necro ended' },
};
