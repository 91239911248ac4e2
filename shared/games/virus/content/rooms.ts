import { repeat } from '#shared/lists.ts';
import type { RoomCard } from '../board.ts';
import { COLOURS, type Trap } from '../vocabulary.ts';

type Face = Omit<RoomCard, 'id' | 'colour'>;

/** The 36 cards of one colour. A Lab corner is given for the unturned card, between two openings. */
const FACES: Face[] = [
  { shape: 'deadEnd', symbol: 'firstAid' },
  { shape: 'deadEnd', symbol: 'ammo' },

  ...repeat<Face>({ shape: 'straight' }, 2),
  { shape: 'straight', symbol: 'firstAid' },
  ...repeat<Face>({ shape: 'straight', symbol: 'plus1' }, 2),
  ...repeat<Face>({ shape: 'straight', symbol: 'plus2' }, 2),

  ...repeat<Face>({ shape: 'bend' }, 3),
  { shape: 'bend', symbol: 'firstAid' },
  { shape: 'bend', symbol: 'net' },
  ...repeat<Face>({ shape: 'bend', symbol: 'plus1' }, 2),
  { shape: 'bend', symbol: 'plus2' },
  ...repeat<Face>({ shape: 'bend', lab: 'northEast' }, 4),

  ...repeat<Face>({ shape: 'tee' }, 3),
  { shape: 'tee', symbol: 'firstAid' },
  ...repeat<Face>({ shape: 'tee', symbol: 'plus1' }, 2),
  ...repeat<Face>({ shape: 'tee', symbol: 'plus2' }, 2),
  { shape: 'tee', lab: 'northEast' },
  { shape: 'tee', lab: 'northWest' },

  ...repeat<Face>({ shape: 'cross' }, 3),
  { shape: 'cross', symbol: 'plus1' },
  ...repeat<Face>({ shape: 'cross', lab: 'northEast' }, 1),
];

export const ROOM_CARDS: readonly RoomCard[] = COLOURS.flatMap((colour) =>
  FACES.map((face, index) => ({ id: `${colour}${index + 1}`, colour, ...face })),
);

/** Backs are paired with faces afresh in every game, so a face says nothing about its back. */
export const TRAP_BACKS: readonly Trap[] = [
  ...repeat<Trap>('blank', 16),
  ...repeat<Trap>('laser', 22),
  ...repeat<Trap>('gas', 16),
  ...repeat<Trap>('plus3', 14),
  ...repeat<Trap>('plus4', 8),
  ...repeat<Trap>('times2', 40),
  ...repeat<Trap>('times3', 28),
];
