import type { ReadonlySignal } from '@preact/signals';
import type { Piece } from '#client/map/layer.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { SLIDE_MS } from '../../effects/pace.ts';
import { type Travel, travelsBetween } from '../../effects/travels.ts';
import { cellUnder, worldOf } from '../geometry.ts';

function arriving(piece: Piece, { kind, from, to }: Travel): Piece {
  if (kind === 'jump') return { ...piece, duration: 0 };
  const [start, end] = [worldOf(from), worldOf(to)];
  const enterFrom = { x: piece.x + start.x - end.x, y: piece.y + start.y - end.y };
  return { ...piece, enterFrom, swells: undefined, duration: SLIDE_MS };
}

/** A layer in which all that is in a sliding room slides as one, and nobody glides through walls. */
export function withSlidingRooms(
  board: ReadonlySignal<Board>,
  pieces: () => Piece[],
): () => Piece[] {
  let drawn = board.peek();
  return () => {
    const travels = travelsBetween(drawn, board.peek());
    drawn = board.peek();
    if (travels.length === 0) return pieces();
    return pieces().map((piece) => {
      const travel = travels.find(({ to }) => to === cellUnder(piece));
      return travel ? arriving(piece, travel) : piece;
    });
  };
}
