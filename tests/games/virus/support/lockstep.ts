import { botMove } from './bot.ts';
import { send } from './served.ts';

/**
 * The bot plays people's seats over their sockets, one command at a time, until a condition holds.
 * Time passes only while nobody has anything to do.
 */
export async function playUntil(players, wall, reached: (board) => unknown) {
  const settle = async () => {
    await players[0].settle();
    await Promise.all(players.map((one) => one.clock()));
  };
  await settle();
  while (!reached(players[0].board)) {
    const { board, table } = players[0];
    if (board.ending) throw new Error('The game ended first');
    const turns = players.map((one) => [one, botMove(board, one.seat.view, { standIn: true })]);
    const [player, command] = turns.find(([, one]) => one) ?? [];
    const answer = table.status === 'playing' && player && (await send(player, command));
    if (!answer?.ok) wall.advance(5000);
    await settle();
  }
}
