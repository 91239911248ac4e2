import type { Board } from '#shared/zombie-plague/board.ts';
import type { Command } from '#shared/zombie-plague/commands.ts';
import { awaitedSeats } from '#shared/zombie-plague/figures.ts';
import { answersTo } from '#shared/zombie-plague/prompts.ts';
import { type SeatView, withFaces } from '#shared/zombie-plague/views.ts';

export function bot(publicBoard: Board, { seat, faces }: SeatView): Command | undefined {
  if (!awaitedSeats(publicBoard).includes(seat)) return undefined;
  const board = withFaces(publicBoard, faces);
  if (board.prompt) return { type: 'answer', choice: answersTo(board, board.prompt)[0] ?? '' };
  if (board.phase === 'ordering') return { type: 'agree' };
  if (board.phase === 'arriving') return { type: 'acceptPlaces' };
  return { type: board.phase === 'humans' ? 'endTurn' : 'acceptHorde' };
}

export function botPause(): number {
  return 600;
}
