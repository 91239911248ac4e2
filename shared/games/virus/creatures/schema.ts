import { schema, t } from '@colyseus/schema';
import type { BossPower } from '../content/bosses.ts';
import type { Colour, Figure } from '../vocabulary.ts';

export const BossCardSchema = schema({
  name: t.string(),
  hitPoints: t.uint8(),
  damage: t.uint8(),
  dodgeCost: t.uint8(),
  power: t.string<BossPower>(),
});

export const CreatureSchema = schema({
  id: t.string(),
  figure: t.string<Figure>(),
  cell: t.string(),
  lying: t.boolean(),
  boss: t.boolean(),
  /** A Boss's card, once it is face up (V-50). */
  card: t.ref(BossCardSchema).optional(),
  /** The seat whose share it is in, and a seat that offers to take it over (V-44). */
  foe: t.uint8().optional(),
  offeredBy: t.uint8().optional(),
  /** The player whose Boss it is. It does not move with its group (VV-9). */
  owner: t.uint8().optional(),
  /** Damage that has stayed (VV-12). */
  hurt: t.uint8().optional(),
  /** The colour from whose share a Leader came (VV-5). */
  share: t.string<Colour>().optional(),
});

export const PoolSchema = schema({
  zombie: t.uint8(),
  dog: t.uint8(),
  tricker: t.uint8(),
  blooder: t.uint8(),
  desu: t.uint8(),
  mutant: t.uint8(),
  verduko: t.uint8(),
  executioner: t.uint8(),
});
