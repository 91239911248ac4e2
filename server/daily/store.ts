import type { Help, ScorePart } from '#shared/table/daily.ts';

/** A game of a day's deal, from its start. */
export interface DailyGame {
  game: string;
  day: string;
  seats: number;
  players: { playerHash: string; name: string; seat: number }[];
  result?: { parts: ScorePart[]; hints: boolean; bots: boolean };
}

export interface StoredDailyGame {
  tableId: string;
  /** Names it on the board, and leads to none of its table's codes. */
  entry: string;
  game: string;
  day: string;
  seats: number;
  /** Nothing until it has ended. */
  parts?: ScorePart[];
  help: Help[];
  /** The players who chose to be named. */
  named: { seat: number; name: string }[];
}

export interface StoredAttempt {
  entry: string;
  watchId: string;
  name: string;
  isNamed: boolean;
}

export interface DailyStore {
  attemptOf(playerHash: string, game: string, day: string): Promise<StoredAttempt | undefined>;
  /** The days up to this one on which the player finished their first attempt, the latest first. */
  daysPlayed(playerHash: string, game: string, until: string): Promise<string[]>;
  setNamed(
    playerHash: string,
    game: string,
    day: string,
    isNamed: boolean,
    name?: string,
  ): Promise<void>;
  dailyGame(entry: string): Promise<StoredDailyGame | undefined>;
  /** For each size of team: how many games have a result, and the best of them. */
  dailyBoards(
    game: string,
    day: string,
    limit: number,
  ): Promise<{ seats: number; games: number; best: StoredDailyGame[] }[]>;
  /** How many games of that day and size have more points. */
  countBetter(game: StoredDailyGame, score: number): Promise<number>;
}
