import { createHash } from 'node:crypto';
import { count, distinct, range, sum } from '#shared/lists.ts';
import type { GameRecord } from './play-out.ts';

const Z_95 = 1.96;

const rounded = (value: number, places = 3): number => Number(value.toFixed(places));

export interface Rate {
  games: number;
  wins: number;
  winRate: number;
  /** Wilson's 95% interval. */
  interval: [number, number];
}

export function rateOf(wins: number, games: number): Rate {
  const spread = Z_95 ** 2;
  const centre = (wins + spread / 2) / (games + spread);
  const margin =
    (Z_95 * Math.sqrt((wins * (games - wins)) / games + spread / 4)) / (games + spread);
  return {
    games,
    wins,
    winRate: rounded(wins / games),
    interval: [rounded(Math.max(0, centre - margin)), rounded(centre + margin)],
  };
}

export interface Report extends Rate {
  errors: number;
  stuck: number;
  digest: string;
  /** A shared win counts for each winner. */
  winsBySeat: number[];
  /** How many games were lost to each cause, the commonest first. */
  losses: Record<string, number>;
  milestones: Record<string, { games: number; meanTurn: number }>;
  /** Mean counts, and shares from 0 to 1, by the game's own names. */
  perGame: Record<string, number>;
  shares: Record<string, number>;
  /** Of the games in which a seat played against the team. */
  opponent?: Rate;
}

/** For each name, of the games that have a value for it. */
function means(rows: Record<string, number | boolean | undefined>[]): Record<string, number> {
  const names = distinct(rows.flatMap(Object.keys));
  return Object.fromEntries(
    names.map((name) => {
      const values = rows.flatMap((row) => row[name] ?? []);
      return [name, rounded(sum(values, Number) / Math.max(1, values.length))];
    }),
  );
}

/** Somebody won, and it was not the team's opponent. */
export function isTeamWin({ outcome }: GameRecord): boolean {
  return outcome !== undefined && outcome.winners.length > 0 && outcome.lostTo === undefined;
}

/** It does not depend on the order in which the games were finished. */
export function reportOf(played: readonly GameRecord[]): Report {
  const records = played.toSorted((one, other) => one.number - other.number);
  const outcomes = records.flatMap(({ outcome }) => outcome ?? []);
  const errors = count(records, ({ error }) => error !== undefined);
  const causes = outcomes.flatMap(({ lostTo }) => lostTo ?? []);
  const losses = distinct(causes).map(
    (cause) => [cause, count(causes, (one) => one === cause)] as const,
  );
  const milestones = distinct(records.flatMap((record) => Object.keys(record.milestones))).map(
    (name) => {
      const turns = records.flatMap((record) => record.milestones[name] ?? []);
      return [
        name,
        { games: turns.length, meanTurn: rounded(sum(turns, Number) / turns.length, 1) },
      ] as const;
    },
  );
  const opposed = outcomes.flatMap(({ opponentWon }) => opponentWon ?? []);
  return {
    ...rateOf(count(records, isTeamWin), records.length),
    winsBySeat: range(records[0]?.players ?? 0).map((seat) =>
      count(outcomes, ({ winners }) => winners.includes(seat)),
    ),
    errors,
    stuck: records.length - outcomes.length - errors,
    digest: createHash('sha256')
      .update(records.map(({ digest }) => digest).join())
      .digest('hex'),
    losses: Object.fromEntries(losses.sort((one, other) => other[1] - one[1])),
    milestones: Object.fromEntries(milestones.sort((one, other) => other[1].games - one[1].games)),
    perGame: means(records.map(({ statistics }) => statistics?.counts ?? {})),
    shares: means(records.map(({ statistics }) => statistics?.shares ?? {})),
    ...(opposed.length > 0 && { opponent: rateOf(count(opposed, Boolean), opposed.length) }),
  };
}

export interface Timing {
  gamesPerCoreSecond: number;
  decisionMs: { median: number; p99: number };
}

export function timingOf(records: readonly GameRecord[]): Timing {
  const decisions = Float64Array.from(records.flatMap((record) => record.decisions)).sort();
  const quantile = (share: number): number =>
    rounded(decisions[Math.floor(decisions.length * share)] ?? 0, 2);
  return {
    gamesPerCoreSecond: rounded(
      (records.length * 1000) / sum(records, (one) => one.milliseconds),
      1,
    ),
    decisionMs: { median: quantile(0.5), p99: quantile(0.99) },
  };
}
