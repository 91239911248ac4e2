// The daily deal's scores and board, as the server sends them.
import { sum } from '../lists.ts';

export interface ScorePart {
  /** The game's client has the words for it. */
  name: string;
  count: number;
  /** Points, which may be negative. */
  each: number;
  /** It is met or not, and says nothing of the deal. */
  isGoal?: true;
}

export function totalOf(parts: readonly ScorePart[]): number {
  return sum(parts, ({ count, each }) => count * each);
}

/** `veteran` is a team-mate who had played the same deal before. */
export type Help = 'hints' | 'bots' | 'veteran';

export interface BoardRow {
  /** Games with the same score share one. */
  place: number;
  score: number;
  help: Help[];
  /** Of the players who chose to be named. */
  names: string[];
  mine?: true;
  /** Leads to the replay. Only one who has finished that day's deal is given it. */
  entry?: string;
}

/** A player's first game of one day's deal. */
export interface Attempt {
  watchId: string;
  seats: number;
  name: string;
  isNamed: boolean;
  /** Once it has ended. */
  result?: { parts: ScorePart[]; help: Help[]; place: number };
}

export interface DailyView {
  day: string;
  /** The days in a row on which the player has finished a first attempt, up to this day or the one before. */
  streak: number;
  attempt?: Attempt;
  /** For each size of team that has a result. `games` counts those beyond its rows too. */
  boards: { seats: number; games: number; rows: BoardRow[] }[];
}
