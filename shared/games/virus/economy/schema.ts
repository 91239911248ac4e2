import { schema, t } from '@colyseus/schema';

const goods = () => ({
  bullet: t.uint8(),
  clover: t.uint8(),
  book: t.uint8(),
  heart: t.uint8(),
  shield: t.uint8(),
  adrenaline: t.uint8(),
  explosive: t.uint8(),
  breach: t.uint8(),
  door: t.uint8(),
  barrier: t.uint8(),
  smoke: t.uint8(),
  resolution: t.uint8(),
});

export const ShopSchema = schema(goods());

export const StockSchema = schema({ ...goods(), cube: t.uint8(), bar: t.uint8() });
