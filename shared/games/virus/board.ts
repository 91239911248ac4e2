import { type SchemaType, schema, type ToJSON, t } from '@colyseus/schema';
import { DuelSchema, RoundSchema } from './combat/schema.ts';
import { CreatureSchema, PoolSchema } from './creatures/schema.ts';
import { ShopSchema } from './economy/schema.ts';
import { HeroSchema } from './heroes/schema.ts';
import { EdgeTokenSchema, LabSchema, RoomCardSchema, RoomSchema } from './map/schema.ts';
import { AntidoteSchema, AwaitedSchema, EventSchema, HiddenClueSchema } from './turn/schema.ts';
import {
  BossPlayerSchema,
  ChildSchema,
  DemandSchema,
  ShareSchema,
  SkillOfferSchema,
  TrainingSchema,
} from './variants/schema.ts';
import type { Ending, Phase } from './vocabulary.ts';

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
  /** It was dealt the zones and wounds that the game had up to state 2. */
  oldCards: t.boolean().optional(),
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
