import type { Schema } from '@colyseus/schema';
import type { $ZodType } from 'zod/v4/core';
import type { Refusal } from '#shared/table/answer.ts';
import type { BotContext } from '#shared/table/bot-context.ts';
import type { ScorePart } from '#shared/table/daily.ts';
import type { Audience } from '#shared/table/facts.ts';
import type { Outcome } from '#shared/table/listing.ts';
import type { Migrations } from '#shared/table/migrations.ts';
import type { Random } from './engine/random.ts';
import type { Steps } from './engine/steps.ts';

export interface Context<Fact> {
  /** Game time in milliseconds. It stands still while the table is paused. */
  now: number;
  /** Separate streams keep public luck from saying anything about hidden decks. */
  random(stream: string): Random;
  emit(fact: Fact, audience: Audience): void;
  /** The rest of this input, which follows `apply`. Other tables are served wherever it yields. */
  goOn(steps: Steps): void;
}

export type GameInput<Command> =
  | { kind: 'command'; seat: number; command: Command }
  /** The time of `nextDeadline` has come. */
  | { kind: 'time' };

/** How many can play, and who plays against whom. */
export type Seating = { fewest: number; most: number } & (
  | { kind: 'cooperative' | 'freeForAll' }
  /**
   * The last `opponents` seats play against the rest, and their figures are the last below `most`.
   * It is 0 if the game itself picks the opponent, as it does a spy.
   */
  | { kind: 'sides'; opponents: number }
  /** So many teams of equal size. A figure picks the team, and at the start the seats alternate. */
  | { kind: 'teams'; teams: number }
);

export interface StartingSeat {
  /** The figure that was picked in the lobby. */
  avatar: number;
  /** Seats with the same number play together. With `sides`, the opponents have 1. */
  side: number;
  /** No person holds it. */
  isBot: boolean;
}

/** What the table needs to know of a game that is played against time. */
export interface GameClockRules<State> {
  /** When the game next wants a `time` input. */
  nextDeadline(state: State): number | undefined;
  /** Whether a clock is running that the seat would lose by, if its player dropped. */
  isRacing(state: State, seat: number): boolean;
  /** Whether the seat has agreed to a clock that has yet to start, and will not be asked again. */
  isReady?(state: State, seat: number): boolean;
  /** Whether the rules forbid the players to talk just now. */
  isSilent?(state: State, paused: boolean): boolean;
}

/** What carries over from one table to the next, in a game of several missions. */
export interface Campaign<Types extends GameTypes> {
  /** A few words that name a seat's win, if it has won. Its player keeps them for good. */
  winOf(state: Types['state'], seat: number): string | undefined;
  /** The options of the rematch. */
  nextOptions(options: Types['options'], state: Types['state']): Types['options'];
}

/** How a game is going, for `simulate` and the lists of tables. */
export interface Progress {
  turn: number;
  /** The names of those reached so far. */
  milestones: string[];
  /** At the end: why the team lost, and whether a seat that played against it won. */
  lostTo?: string;
  opponentWon?: boolean;
}

/** What `simulate` averages over its games. */
export interface Statistics {
  counts: Record<string, number>;
  /** Nothing for a game of which the question cannot be asked. */
  shares: Record<string, boolean | undefined>;
}

export interface GameTypes {
  /** Plain JSON. */
  state: object;
  options: unknown;
  command: unknown;
  fact: unknown;
  board: object;
  view: unknown;
}

/** All that the table knows about a game. Nothing here may do I/O, read a clock or keep state. */
export interface Game<Types extends GameTypes = GameTypes> {
  id: string;
  /** For the preview of a link. */
  title: string;
  /** Their number gives the version of the state's shape, which every journal row carries. */
  migrations: Migrations;
  boardSchema: new () => Schema;
  optionsParser: $ZodType<Types['options']>;
  commandParser: $ZodType<Types['command']>;
  seating(options: Types['options']): Seating;
  /** Whether it has no clock at all, and so can be played over days. */
  isUntimed(options: Types['options']): boolean;
  /** A legal mix of options for so many seats. */
  randomOptions(seats: number, random: Random): Types['options'];

  /** What a player's record is kept by: a level, a deck or a mission. It is stored, and must not change. */
  difficulty(options: Types['options']): string;
  /** What must change of the default options for so many people to have seats. */
  optionsToSeat?(people: number): object;
  /** The options as the number of taken seats settles them. The table keeps these once it starts. */
  optionsAtStart?(options: Types['options'], seats: number): Types['options'];
  /** Anything more that the options need of the number of seats, or a clearer reason than the table's. */
  whyCannotStart?(options: Types['options'], seats: number): Refusal | undefined;

  start(
    options: Types['options'],
    seats: readonly StartingSeat[],
    context: Context<Types['fact']>,
  ): Types['state'];
  /** Changes the draft. A refusal or a throw discards it. */
  apply(
    draft: Types['state'],
    input: GameInput<Types['command']>,
    context: Context<Types['fact']>,
  ): Refusal | undefined;
  outcome(state: Types['state']): Outcome | undefined;
  campaign?: Campaign<Types>;
  /** Of a finished game, for the daily board. A game without it has no board. */
  dailyScore?(state: Types['state']): ScorePart[];
  /** Whether it was dealt cards that have changed since, so that its seed would now give another game. */
  hasOldCards?(state: Types['state']): boolean;
  progress(board: Types['board']): Progress;
  /** Of a finished game, from all its commands and facts in order. */
  statistics?(commands: Types['command'][], facts: Types['fact'][]): Statistics;
  /** Whether the game waits for a move of this seat. Only an untimed game is asked, and it is no secret. */
  isAwaited(state: Types['state'], seat: number): boolean;

  clock?: GameClockRules<Types['state']>;

  publicView(state: Types['state']): Types['board'];
  seatView(state: Types['state'], seat: number): Types['view'];
  /**
   * Names the stretch of play that a seat's command is meant for. Where all act at once, it should
   * not change with what the others do. A spectator has no seat.
   */
  stage(board: Types['board'], seat: number | undefined): string;
  /** A command that is never stale, such as a call to the others. */
  fitsAnyStage?(command: Types['command']): boolean;
  /** A command that decides for those who are awaited, and so must keep to the table's pace. */
  decidesForOthers?(command: Types['command']): boolean;
  /** The bot's next command, from what its seat may know; nothing if it has none just now. */
  bot(
    board: Types['board'],
    view: Types['view'],
    company: BotContext,
  ): Types['command'] | undefined;
  /** How long a bot at a human pace thinks before its next command, in milliseconds. */
  botPause(board: Types['board'], seat: number, now: number): number;
}
