import { type SchemaType, schema, type ToJSON, t } from '@colyseus/schema';
import type { Step } from './commands.ts';
import type { CardName, EventName } from './content/cards.ts';
import type { DeckName } from './content/decks.ts';
import type { Room } from './content/map.ts';
import type { Call } from './humans/calls.ts';
import type { Direction } from './map/grid.ts';

export type Phase = 'ordering' | 'arriving' | 'spawning' | 'humans' | 'zombies' | 'ended';
export type Fate = 'arriving' | 'alive' | 'dead' | 'turned';
export type Refuge = 'house' | Room;
export type PromptKind = 'discard' | 'trade' | 'bitten' | 'goOver' | 'carSquare';
export type EndingCause =
  'sealed' | 'car' | 'lastAlive' | 'zombiesConceded' | 'allFallen' | 'humansConceded';

const CardSchema = schema({
  /** By the order of drawing, so it says nothing of the face. */
  id: t.string(),
  /** While a card is secret its face is in the vault, and `withFaces` fills it in. */
  face: t.string<CardName>().optional(),
  /** The zombie side has not seen it (ZP-5). */
  secret: t.boolean(),
  /** A gun that is out of ammo. */
  empty: t.boolean(),
});

const figure = () => ({
  id: t.string(),
  square: t.string(),
  facing: t.string<Direction>(),
  /** Action points. Only the figures whose turn it is have any. */
  points: t.uint8(),
  cards: t.array(CardSchema),
});

const HumanSchema = schema({
  ...figure(),
  seat: t.uint8(),
  wounds: t.uint8(),
  /** A First Aid Kit keeps it alive (ZP-58). */
  infected: t.boolean(),
  searched: t.array('string'),
});

const ZombieSchema = schema({
  ...figure(),
  /** How it spent its last point in this turn, if that was on a step or a turn. */
  lastStep: t.string<Step>().optional(),
  /** The human that it was. */
  was: t.string().optional(),
  /** The seat that runs it apart from the horde (ZP-41, ZP-52). */
  seat: t.uint8().optional(),
});

const MemberSchema = schema({ id: t.string(), seat: t.uint8(), fate: t.string<Fate>() });

/** It names cards only by id, so it holds no secret. `answersTo` gives its answers. */
const PromptSchema = schema({
  kind: t.string<PromptKind>(),
  seat: t.uint8(),
  /** Whom it is about. In a trade, the one who is asked. */
  human: t.string(),
  /** The zombie that bit, or the human who offers a trade. */
  other: t.string().optional(),
  /** The cards that a trade would move, in both directions. */
  cards: t.array('string'),
});

const EpilogueSchema = schema({
  /** The barricades that nobody may pass. */
  seal: t.array('string'),
  /** Everybody is against everybody. */
  feud: t.boolean(),
});

const EndingSchema = schema({
  cause: t.string<EndingCause>(),
  winners: t.array('uint8'),
});

const CallSchema = schema({
  seat: t.uint8(),
  call: t.string<Call>(),
  /** Where a ping points. */
  square: t.string().optional(),
  round: t.uint16(),
});

/** Everything that everyone may see. */
export const BoardSchema = schema({
  deck: t.string<DeckName>(),
  shortGame: t.boolean(),
  withEpilogue: t.boolean(),
  rising: t.boolean(),
  /** The seat that moves the horde. With none, the game does. */
  hordeSeat: t.uint8().optional(),
  /** The zombie player, and the seats that have gone over. */
  zombieSide: t.array('uint8'),

  /** 0 during the setup. */
  round: t.uint16(),
  phase: t.string<Phase>(),
  /** The seat whose turn it is. */
  mover: t.uint8().optional(),
  /** The human who acts or is to be placed, or the zombie that has begun to act. */
  acting: t.string().optional(),
  prompt: t.ref(PromptSchema).optional(),
  /** Tells one prompt from the next, so that a double tap cannot answer both. */
  promptsAsked: t.uint16(),
  /** How many commands the mover can take back. */
  undoable: t.uint16(),
  /** The seats that agree to the acting order. */
  agreed: t.array('uint8'),
  conceded: t.array('uint8'),
  /** Where figures are being placed: one edge, or all four after a wild roll. */
  edges: t.array<Direction>('string'),
  zombiesToPlace: t.uint8(),
  zombiesMade: t.uint16(),

  /** Every human of the game, in acting order. */
  roster: t.array(MemberSchema),
  /** Those on the board. */
  humans: t.map(HumanSchema),
  zombies: t.map(ZombieSchema),
  /** The ids of their openings. */
  barricades: t.array('string'),
  searched: t.array('string'),
  /** By square, the zombie turns that each has left to burn. */
  flares: t.map('uint8'),
  cellarDoor: t.string().optional(),
  cardsLeft: t.uint8(),
  discards: t.array<CardName>('string'),
  /** Events that wait for the next zombie turn. */
  omens: t.array<EventName>('string'),

  /** Each seat's latest, the newest last. */
  calls: t.array(CallSchema).optional(),
  /** Where the humans have sealed themselves in. */
  refuge: t.string<Refuge>().optional(),
  epilogue: t.ref(EpilogueSchema).optional(),
  ending: t.ref(EndingSchema).optional(),
});

export type Board = ToJSON<SchemaType<typeof BoardSchema>>;
export type Human = Board['humans'][string];
export type Zombie = Board['zombies'][string];
export type Figure = Human | Zombie;
export type Card = Human['cards'][number];
export type Member = Board['roster'][number];
export type Prompt = NonNullable<Board['prompt']>;
