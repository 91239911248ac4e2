// The parts of the board that only variants use.
import { schema, t } from '@colyseus/schema';
import type { SkillName } from '../content/skills.ts';
import { BossCardSchema } from '../creatures/schema.ts';
import type { DemandState, Leader, Minion } from '../vocabulary.ts';

/** VV-6 to VV-12. The first is the Heavy, and the second the Light. */
export const BossPlayerSchema = schema({
  seat: t.uint8(),
  /** A hero who rose and changed sides (VV-9). */
  risen: t.boolean(),
  cardsHeld: t.uint8(),
  /** The cards themselves, once the game has ended. */
  hand: t.array(BossCardSchema),
  /** Set while it is this player's go, before the groups move or after new creatures are placed. */
  go: t.string<'opening' | 'closing'>().optional(),
  /** The rooms that their Boss has moved for free in this turn. */
  stepsTaken: t.uint8(),
  /** Clovers used on their Boss's room in this turn, which go with the Boss (V-28). */
  slowed: t.uint8().optional(),
});

const LeaderSchema = schema({ figure: t.string<Leader>() });

/** VV-5: the figures that one room colour breeds. */
export const ShareSchema = schema({ minion: t.string<Minion>(), leaders: t.array(LeaderSchema) });

/** VV-15, VV-16 */
export const ChildSchema = schema({
  cell: t.string(),
  /** The hero whom it follows. */
  follows: t.uint8().optional(),
});

/** VV-26, VV-27: a card that is laid out, and the highest bid on it. */
export const SkillOfferSchema = schema({
  skill: t.string<SkillName>(),
  bidder: t.uint8().optional(),
  bid: t.uint8(),
});

export const DemandSchema = schema({
  state: t.string<DemandState>(),
  /** How many events with a trap mark have been kept (VV-15). */
  trapMarks: t.uint8().optional(),
});

/** VV-28 */
export const TrainingSchema = schema({
  step: t.uint8(),
  /** The next step begins with the next turn. */
  passed: t.boolean(),
  /** The room in which each hero has fought their round of step 2, by seat. */
  fought: t.map('string'),
});
