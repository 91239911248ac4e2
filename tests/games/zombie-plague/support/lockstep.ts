import { expect } from 'vitest';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import { OK } from '#tests/support/tally-table.ts';

/** Sends a command that must be obeyed, and waits until everyone has heard what came of it. */
export async function playAccepted(players, seat: number, command) {
  const player = players[seat];
  const answer = await player.play(command, zombiePlague.stage(player.board));
  expect(answer, JSON.stringify(command)).toEqual(OK);
  await Promise.all(players.map((one) => one.clock()));
}

/** The bot plays people's seats over their sockets, one command at a time, until a condition holds. */
export async function playUntil(players, reached: (board) => unknown) {
  await players[0].settle();
  await Promise.all(players.map((one) => one.clock()));
  while (!reached(players[0].board)) {
    const { board } = players[0];
    if (board.ending) throw new Error('The game ended first');
    const company = { now: 0, people: [], standIn: false };
    const commands = players.map(({ seat }) => zombiePlague.bot(board, seat.view, company));
    const seat = commands.findIndex(Boolean);
    await playAccepted(players, seat, commands[seat]);
  }
}
