import { type SchemaType, schema, type ToJSON, t } from '@colyseus/schema';
import type { Character } from './content/characters.ts';
import type { MissionId } from './content/missions.ts';
import type { Difficulty } from './options.ts';
import type { Call, Slot } from './vocabulary.ts';

export type Phase = 'choosing' | 'drawing' | 'acting' | 'ended';
export type EndingCause = 'goal' | 'death' | 'wave' | 'deadline' | 'conceded';

const InPlaySchema = schema({ id: t.string(), prepared: t.boolean(), ammo: t.array('string') });

const AttackerSchema = schema({
  id: t.string(),
  alive: t.uint8(),
  /** Of the others, those that were neither killed nor removed. */
  discarded: t.uint8(),
});

const PlayerSchema = schema({
  character: t.string<Character>().optional(),
  wave: t.uint16(),
  wounds: t.array<Slot>('string'),
  saved: t.uint16(),
  kills: t.uint16(),
  retrieved: t.uint16(),
  delivered: t.uint16(),
  /** These two are sorted. Their order is in the vault. */
  deck: t.array('string'),
  areaDeck: t.array('string'),
  hand: t.array('string'),
  discard: t.array('string'),
  inPlay: t.array(InPlaySchema),
  scouted: t.array('string'),
  /** From the top. */
  zombiePile: t.array('string'),
  attackers: t.array(AttackerSchema),
  destroyed: t.array('string'),
  /** The event that is being played. It must miss a reshuffle that it causes. */
  resolving: t.string().optional(),
  usedThisTurn: t.array('string'),
  usedThisGame: t.array('string'),
  /** The wounds of this turn that are yet to be cancelled (AV-45). */
  shield: t.uint8(),
  /** The cards to be drawn once two have been destroyed (AV-16). */
  drawing: t.uint8(),
  /** Saved Survivors whose rewards are yet to be chosen. */
  rewards: t.uint8(),
  /** The cards that may react now. */
  reactions: t.array('string'),
  done: t.boolean(),
  /** Counts this player's commands, so that a screen knows which of them a board shows. */
  moves: t.uint32(),
  undoable: t.uint16(),
  /** Their last call of this turn. */
  call: t.string<Call>().optional(),
  conceded: t.boolean(),
});

const EndingSchema = schema({
  cause: t.string<EndingCause>(),
  /** Who died, or reached the wave that fails. */
  seat: t.uint8().optional(),
});

/** All of the game but the order of its decks (AV-5). */
export const BoardSchema = schema({
  mission: t.string<MissionId>(),
  difficulty: t.string<Difficulty>(),
  withUndo: t.boolean(),
  /** The order in which bots take characters. A bot has no luck of its own. */
  botsPrefer: t.array<Character>('string'),
  /** 0 while characters are chosen. */
  turn: t.uint16(),
  phase: t.string<Phase>(),
  /** By seat. */
  players: t.array(PlayerSchema),
  ending: t.ref(EndingSchema).optional(),
});

export type Board = ToJSON<SchemaType<typeof BoardSchema>>;
export type Player = Board['players'][number];
export type InPlay = Player['inPlay'][number];
export type Attacker = Player['attackers'][number];
export type Ending = NonNullable<Board['ending']>;

/** A seat has no secret of its own. */
export interface SeatView {
  seat: number;
}
