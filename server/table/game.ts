import type { Schema } from '@colyseus/schema';
import type { $ZodType } from 'zod/v4/core';
import type { Refusal } from '#shared/table/answer.ts';
import type { Company } from '#shared/table/company.ts';
import type { Audience } from '#shared/table/facts.ts';
import type { Migrations } from '#shared/table/migrations.ts';
import type { Random } from './random.ts';

export interface Context<Fact> {
  /** Game time in milliseconds. It stands still while the table is paused. */
  now: number;
  /** Separate streams keep public luck from saying anything about hidden decks. */
  random(stream: string): Random;
  emit(fact: Fact, audience: Audience): void;
}

export type GameInput<Command> =
  | { kind: 'command'; seat: number; command: Command }
  /** The time of `nextDeadline` has come. */
  | { kind: 'time' };

export interface Outcome {
  /** Whether the players won who are not opponents or traitors. */
  teamWon: boolean;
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
  /** Their number gives the version of the state's shape, which every journal row carries. */
  migrations: Migrations;
  boardSchema: new () => Schema;
  optionsParser: $ZodType<Types['options']>;
  commandParser: $ZodType<Types['command']>;
  seatLimit(options: Types['options']): number;
  /**
   * So many seats play against the rest. They are the last ones when the game starts, and their
   * figures are the last below `seatLimit`.
   */
  opponents(options: Types['options']): number;
  /** Whether nobody plays against anybody, so that a deal can be known without harm. */
  isCooperative(options: Types['options']): boolean;
  /** Whether it has no clock at all, and so can be played over days. */
  isUntimed(options: Types['options']): boolean;
  /** A legal mix of options for so many seats. */
  randomOptions(seats: number, random: Random): Types['options'];

  /** The options as the number of taken seats settles them. The table keeps these once it starts. */
  optionsAtStart?(options: Types['options'], seats: number): Types['options'];
  /** What the options need of the number of seats that are taken. */
  judgeStart(options: Types['options'], seats: number): Refusal | undefined;

  start(options: Types['options'], seats: number, context: Context<Types['fact']>): Types['state'];
  /** Changes the draft. A refusal or a throw discards it. */
  apply(
    draft: Types['state'],
    input: GameInput<Types['command']>,
    context: Context<Types['fact']>,
  ): Refusal | undefined;
  outcome(state: Types['state']): Outcome | undefined;
  progress(board: Types['board']): Progress;
  /** Whether the game waits for a move of this seat. Only an untimed game is asked, and it is no secret. */
  isAwaited(state: Types['state'], seat: number): boolean;

  // Only a game with a clock needs these four.
  nextDeadline?(state: Types['state']): number | undefined;
  /** Whether a clock is running that the seat would lose by, if its player dropped. */
  isRacing?(state: Types['state'], seat: number): boolean;
  /** Whether the seat has agreed to a clock that has yet to start, and will not be asked again. */
  isReady?(state: Types['state'], seat: number): boolean;
  /** Whether the rules forbid the players to talk just now. */
  isSilent?(state: Types['state'], paused: boolean): boolean;

  publicView(state: Types['state']): Types['board'];
  seatView(state: Types['state'], seat: number): Types['view'];
  /** Names the stretch of play that a command is meant for. */
  stage(board: Types['board']): string;
  /** The bot's next command, from what its seat may know; nothing if it has none just now. */
  bot(board: Types['board'], view: Types['view'], company: Company): Types['command'] | undefined;
  /** How long a bot at a human pace thinks before its next command, in milliseconds. */
  botPause(board: Types['board'], seat: number, now: number): number;
}
