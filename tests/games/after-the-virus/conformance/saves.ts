import { expect } from 'vitest';
import { afterTheVirus } from '#server/games/after-the-virus/game.ts';
import { MIGRATIONS } from '#shared/games/after-the-virus/migrations.ts';
import type { Saves } from '#tests/conformance/saves.ts';
import { OK } from '#tests/support/tally-table.ts';

/** The bot plays people's seats over their sockets, one command at a time, until a condition holds. */
async function playUntil(players, reached) {
  await players[0].settle();
  await Promise.all(players.map((one) => one.clock()));
  while (!reached(players[0].board)) {
    const { board } = players[0];
    const commands = players.map((_, seat) =>
      afterTheVirus.bot(board, { seat }, { now: 0, people: [], standIn: false }),
    );
    const seat = commands.findIndex(Boolean);
    const command = JSON.parse(JSON.stringify(commands[seat]));
    expect(await players[seat].play(command, afterTheVirus.stage(board, seat))).toEqual(OK);
    await Promise.all(players.map((one) => one.clock()));
  }
}

const toTheEnd = (players) => playUntil(players, ({ ending }) => ending);

export const afterTheVirusSaves: Saves = {
  migrations: MIGRATIONS,
  guests: ['Grace'],
  modes: { cards: { mission: '1B', difficulty: 'easier', undo: true } },
  moments: {
    'mid-attack': (players) =>
      playUntil(players, (board) =>
        board.players.some(({ attackers, undoable }) => attackers.length > 0 && undoable > 0),
      ),
    ended: toTheEnd,
  },
  playOn: toTheEnd,
  replay: { file: 'after-the-virus-replay.json', table: 'cards ended' },
};
