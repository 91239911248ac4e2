import type { Room, RoomCard } from '../board.ts';
import type { RoomKind } from '../vocabulary.ts';
import { type Openings, turned } from './openings.ts';

export function emptyRoom(kind: RoomKind, openings: Openings): Room {
  return { kind, openings, cubes: {}, activations: 0, planted: {}, armed: 0, slowed: 0 };
}

export function colouredRoom(card: RoomCard, turns: number): Room {
  const { openings, lab } = turned(card, turns);
  return {
    ...emptyRoom('coloured', openings),
    colour: card.colour,
    ...(lab && { lab }),
    ...(card.symbol && { symbol: card.symbol }),
  };
}
