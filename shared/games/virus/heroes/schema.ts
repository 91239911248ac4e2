import { schema, t } from '@colyseus/schema';
import { StockSchema } from '../economy/schema.ts';
import { RoomCardSchema } from '../map/schema.ts';
import type { FlipOrder, HeroStatus, Purpose, Role, WoundCause } from '../vocabulary.ts';

const WoundSchema = schema({
  cause: t.string<WoundCause>(),
  turn: t.uint8(),
  faceUp: t.boolean(),
  deep: t.boolean(),
  /** Known only after the check at death, or at the end (V-47). */
  infected: t.boolean().optional(),
});

/** Standing orders: the routine decisions that a player does not want to be asked. */
const OrdersSchema = schema({
  /** Every routine choice is made for this player. */
  quickPlay: t.boolean().optional(),
  spendShields: t.boolean(),
  acceptCreatures: t.boolean(),
  redrawDeepWounds: t.boolean(),
  keepNewRooms: t.boolean(),
  flip: t.string<FlipOrder>(),
});

const PingSchema = schema({
  cell: t.string(),
  at: t.float64(),
  purpose: t.string<Purpose>().optional(),
});

export const HeroSchema = schema({
  seat: t.uint8(),
  /** In a spy game, known only at the end (V-72). */
  role: t.string<Role>().optional(),
  status: t.string<HeroStatus>(),
  /** The turn in which the hero left, died or was lost. */
  outOnTurn: t.uint8().optional(),
  cell: t.string(),
  hitPoints: t.uint8(),
  wounds: t.array(WoundSchema),
  stock: t.ref(StockSchema),
  spentPile: t.uint8(),
  display: t.array(RoomCardSchema),
  /** Ids of the display's face-down cards (V-30). */
  flipped: t.array('string'),
  netCards: t.array(RoomCardSchema),
  /** Ids of the Net cards that the hero's last action drew, which may still be redrawn (V-30). */
  justDrawn: t.array('string'),
  lastTurn: t.uint8(),
  orders: t.ref(OrdersSchema),
  /** Seconds of late start, until they have passed (V-32). */
  lateStart: t.uint8(),
  done: t.boolean(),
  adrenalineUsed: t.uint8(),
  holdsExit: t.boolean(),
  /** Rooms in which a throw of this turn has already left a cube (V-38). */
  threwIn: t.array('string'),
  /** What the last throw won: creatures dodged, and flight without the wound (V-42). */
  dodged: t.array('string'),
  covered: t.boolean(),
  /** Heroes in one room with the same mark last threw together, and split the final attack. */
  jointMark: t.uint16().optional(),
  /** Where the player last pointed, and what they called out. */
  ping: t.ref(PingSchema).optional(),
  /** The call that still stands behind a later ping or thank-you. */
  earlierCall: t.ref(PingSchema).optional(),
  /** The seat that they say is the spy. It binds nobody. */
  suspects: t.uint8().optional(),
  /** Their totals, once the game has ended. One that was begun before they were kept has none. */
  figures: t.map('uint16').optional(),
  /** Like an event's, but for this hero alone. */
  effects: t.map('int8'),
  /** VV-25 */
  skills: t.array('string'),
  /** Dead, but due to come back, and so still counted in H (VV-3). */
  returning: t.boolean().optional(),
  /** VV-21 */
  carriesMorbo: t.boolean().optional(),
});
