import type { Cell } from '#shared/virus/grid.ts';

/** What the player has begun with a first tap. */
export type Intent =
  | {
      kind: 'none' | 'breach' | 'explosives' | 'adrenaline' | 'give' | 'recover' | 'leave';
    }
  /** A costly step, or a far room, awaiting its second tap. */
  | { kind: 'step' | 'walk'; to: Cell }
  /** With a card, that card awaits the choice of which way to lay it. */
  | { kind: 'explore'; to: Cell; card?: string }
  | { kind: 'door'; closed: boolean }
  | { kind: 'barrier'; bars: number | 'remove' }
  | { kind: 'shoot'; at?: Cell }
  | { kind: 'claim'; card: number }
  | { kind: 'trust'; cards: number[] };
