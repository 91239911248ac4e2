import { schema, t } from '@colyseus/schema';
import type { RoomColour, RoomKind, RoomSymbol, Shape, Trap } from '../vocabulary.ts';
import type { Corner } from './grid.ts';

export const RoomCardSchema = schema({
  id: t.string(),
  colour: t.string<RoomColour>(),
  shape: t.string<Shape>(),
  lab: t.string<Corner>().optional(),
  symbol: t.string<RoomSymbol>().optional(),
});

export const RoomSchema = schema({
  kind: t.string<RoomKind>(),
  openings: t.uint8(),
  colour: t.string<RoomColour>().optional(),
  lab: t.string<Corner>().optional(),
  symbol: t.string<RoomSymbol>().optional(),
  trap: t.string<Trap>().optional(),
  /** Action cubes left here this turn, by seat. */
  cubes: t.map('uint8'),
  exploredBy: t.uint8().optional(),
  searchedBy: t.uint8().optional(),
  activations: t.uint8(),
  /** Explosives by seat, harmless until that hero leaves (V-23). */
  planted: t.map('uint8'),
  armed: t.uint8(),
  /** Clovers used on the group here (V-28). */
  slowed: t.uint8(),
  /** There is no combat here (VV-19). */
  calm: t.boolean().optional(),
});

export const EdgeTokenSchema = schema({
  kind: t.string<'door' | 'barrier' | 'breach'>(),
  closed: t.boolean().optional(),
  bars: t.uint8().optional(),
});

export const LabSchema = schema({ lastBuilder: t.uint8(), cluesPaid: t.uint8() });
