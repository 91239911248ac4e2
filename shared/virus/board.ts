import { type SchemaType, schema, type ToJSON, t } from '@colyseus/schema';
import { BossCardSchema } from './boss-card.ts';
import type { Tone } from './content/events.ts';
import type { Corner } from './grid.ts';
import type { PromptKind } from './prompts.ts';
import { BossPlayerSchema, ChildSchema, ShareSchema, SkillOfferSchema } from './variants/board.ts';
import type {
  Colour,
  DemandState,
  Ending,
  Figure,
  FlipOrder,
  HeroStatus,
  Phase,
  PieceKind,
  Purpose,
  Role,
  RoomColour,
  RoomKind,
  RoomSymbol,
  Shape,
  Trap,
  WoundCause,
} from './vocabulary.ts';

const RoomCardSchema = schema({
  id: t.string(),
  colour: t.string<RoomColour>(),
  shape: t.string<Shape>(),
  lab: t.string<Corner>().optional(),
  symbol: t.string<RoomSymbol>().optional(),
});

const RoomSchema = schema({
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

const EdgeTokenSchema = schema({
  kind: t.string<'door' | 'barrier' | 'breach'>(),
  closed: t.boolean().optional(),
  bars: t.uint8().optional(),
});

const LabSchema = schema({ lastBuilder: t.uint8(), cluesPaid: t.uint8() });

const CreatureSchema = schema({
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
const ShopSchema = schema(goods());
const StockSchema = schema({ ...goods(), cube: t.uint8(), bar: t.uint8() });

const PoolSchema = schema({
  zombie: t.uint8(),
  dog: t.uint8(),
  tricker: t.uint8(),
  blooder: t.uint8(),
  desu: t.uint8(),
  mutant: t.uint8(),
  verduko: t.uint8(),
  executioner: t.uint8(),
});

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

const HeroSchema = schema({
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
  /** Where the player last pointed. */
  ping: t.ref(PingSchema).optional(),
  /** Like an event's, but for this hero alone. */
  effects: t.map('int8'),
  /** VV-25 */
  skills: t.array('string'),
  /** Dead, but due to come back, and so still counted in H (VV-3). */
  returning: t.boolean().optional(),
  /** VV-21 */
  carriesMorbo: t.boolean().optional(),
});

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
const RoundSchema = schema({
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
const DuelSchema = schema({
  attacker: t.uint8(),
  target: t.uint8(),
  damage: t.uint16(),
  shotDamage: t.uint16(),
  dodges: t.uint16(),
  /** They are still fighting in one room. */
  engaged: t.boolean(),
});

const EventSchema = schema({
  name: t.string(),
  tone: t.string<Tone>(),
  trapMark: t.boolean(),
  effects: t.map('int8'),
});

const AntidoteSchema = schema({
  cell: t.string().optional(),
  carrier: t.uint8().optional(),
});

/** A clue kept in secret (V-73). Its id is its place in the list, and says nothing of its face. */
const HiddenClueSchema = schema({
  id: t.uint8(),
  seat: t.uint8(),
  place: t.string<'held' | 'faceUp' | 'gone'>(),
  claim: t.uint8().optional(),
  /** Every clue that it has ever been claimed to be. */
  claimed: t.array('uint8'),
  /** The token on the map rests on its claim (V-75). */
  underToken: t.boolean(),
  /** What it is, once it has been turned face up or the game has ended. */
  clue: t.uint8().optional(),
});

const AwaitedSchema = schema({
  seat: t.uint8(),
  kind: t.string<PromptKind>(),
  since: t.float64(),
});

/** VV-28 */
const TrainingSchema = schema({
  step: t.uint8(),
  /** The next step begins with the next turn. */
  passed: t.boolean(),
  /** The room in which each hero has fought their round of step 2, by seat. */
  fought: t.map('string'),
});

const DemandSchema = schema({
  state: t.string<DemandState>(),
  /** How many events with a trap mark have been kept (VV-15). */
  trapMarks: t.uint8().optional(),
});

/** Everything that everyone may see. Times are game time in milliseconds. */
export const BoardSchema = schema({
  level: t.uint8(),
  /** 0 in a game with no clock (VV-1). */
  seconds: t.uint8(),
  /** The names of those in play. */
  variants: t.array('string'),
  heroCombat: t.boolean(),
  spyMode: t.boolean(),
  strictSilence: t.boolean(),
  turn: t.uint8(),
  phase: t.string<Phase>(),
  clockStartsAt: t.float64(),
  clockEndsAt: t.float64(),
  lead: t.uint8(),
  awaited: t.array(AwaitedSchema),
  event: t.ref(EventSchema).optional(),
  /** Like an event's, but they last until a variant takes them away. */
  standingEffects: t.map('int8'),
  training: t.ref(TrainingSchema).optional(),
  eventsLeft: t.uint8(),
  roomsLeft: t.uint8(),
  topRoom: t.ref(RoomCardSchema).optional(),
  rooms: t.map(RoomSchema),
  edges: t.map(EdgeTokenSchema),
  labs: t.map(LabSchema),
  /** An empty cell that takes only a card that joins the Lab beside it. */
  labSite: t.string().optional(),
  exits: t.array('string'),
  wayOpen: t.boolean(),
  clues: t.array('uint8'),
  hiddenClues: t.array(HiddenClueSchema),
  /** Empty until the clues single out a room. */
  antidote: t.ref(AntidoteSchema),
  heroes: t.array(HeroSchema),
  creatures: t.map(CreatureSchema),
  rounds: t.map(RoundSchema),
  duels: t.array(DuelSchema),
  shop: t.ref(ShopSchema),
  pool: t.ref(PoolSchema),
  ending: t.string<Ending>().optional(),
  /** What the heroes must do to win besides V-78, by scenario. */
  demands: t.map(DemandSchema),
  child: t.ref(ChildSchema).optional(),
  /** The seat of the hero who must be saved (VV-17). */
  captive: t.uint8().optional(),
  bossPlayers: t.array(BossPlayerSchema),
  /** The player whose Boss killed the last hero (VV-6). */
  slayer: t.uint8().optional(),
  /** The heroes who have left, in their order, in a Best Player game (VV-4). */
  departures: t.array('uint8'),
  /** By colour, in a Legend game. */
  shares: t.map(ShareSchema),
  skillOffers: t.array(SkillOfferSchema),
});

export type Board = ToJSON<SchemaType<typeof BoardSchema>>;
export type RoomCard = ToJSON<SchemaType<typeof RoomCardSchema>>;
export type Room = Board['rooms'][string];
export type EdgeToken = Board['edges'][string];
export type Creature = Board['creatures'][string];
export type BossCard = NonNullable<Creature['card']>;
export type Hero = Board['heroes'][number];
export type Wound = Hero['wounds'][number];
export type Round = Board['rounds'][string];
export type Throw = Round['throws'][number];
export type Piece = Throw['pieces'][number];
export type Duel = Board['duels'][number];
export type ShownEvent = NonNullable<Board['event']>;
export type HiddenClue = Board['hiddenClues'][number];
export type Orders = Hero['orders'];
export type Training = NonNullable<Board['training']>;
export type BossPlayer = Board['bossPlayers'][number];
export type SkillOffer = Board['skillOffers'][number];
