import { schema, t } from '@colyseus/schema';
import type { PieceKind } from '../vocabulary.ts';

const PieceSchema = schema({
  kind: t.string<PieceKind>(),
  /** The red square it lies on; none for a miss. */
  square: t.uint8().optional(),
  mended: t.boolean(),
});

const ThrowSchema = schema({
  seat: t.uint8(),
  pieces: t.array(PieceSchema),
  /** Clovers that gave a re-roll and stay out (V-36). */
  rerolls: t.uint8(),
  /** Extra creatures taken on when it was thrown, each of which costs it a piece (V-44). */
  extras: t.uint8(),
});

/** One open round: a throw, or the throws of a joint fight, whose successes are not yet spent. */
export const RoundSchema = schema({
  id: t.uint16(),
  kind: t.string<'melee' | 'shot' | 'duel'>(),
  spender: t.uint8(),
  /** The room thrown at. */
  cell: t.string(),
  distance: t.uint8(),
  targetHero: t.uint8().optional(),
  joinUntil: t.float64().optional(),
  throws: t.array(ThrowSchema),
});

/** What one hero has declared against another this turn (V-46). */
export const DuelSchema = schema({
  attacker: t.uint8(),
  target: t.uint8(),
  damage: t.uint16(),
  shotDamage: t.uint16(),
  dodges: t.uint16(),
  /** They are still fighting in one room. */
  engaged: t.boolean(),
  /** The attacker has gone, and the target is still where they fought. */
  leftBehind: t.boolean().optional(),
});
