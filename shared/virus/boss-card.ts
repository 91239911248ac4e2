import { schema, t } from '@colyseus/schema';
import type { BossPower } from './content/bosses.ts';

export const BossCardSchema = schema({
  name: t.string(),
  hitPoints: t.uint8(),
  damage: t.uint8(),
  dodgeCost: t.uint8(),
  power: t.string<BossPower>(),
});
