import { range, sum } from '#shared/lists.ts';
import { type Loadout, PIECES } from '../vocabulary.ts';
import { afterPenalty, HIT_CHANCE, SQUARES } from './throws.ts';

function choose(from: number, picked: number): number {
  let ways = 1;
  for (let index = 0; index < picked; index++) ways = (ways * (from - index)) / (index + 1);
  return ways;
}

/** The chance that exactly k of so many pieces end up alone on a square, for each k. */
function chancesOfAlone(pieces: number): number[] {
  // Indexed by the squares that hold one piece, then by those that hold several.
  const blank = (): number[][] => range(SQUARES + 2).map(() => range(SQUARES + 2).map(() => 0));
  let chances = blank();
  const add = (table: number[][], single: number, crowded: number, chance: number): void => {
    const row = table[single];
    if (row) row[crowded] = (row[crowded] ?? 0) + chance;
  };
  add(chances, 0, 0, 1);
  const perSquare = HIT_CHANCE / SQUARES;
  for (const _ of range(pieces)) {
    const next = blank();
    for (const [single, row] of chances.entries()) {
      for (const [crowded, chance] of row.entries()) {
        if (chance === 0) continue;
        add(next, single, crowded, chance * (1 - HIT_CHANCE + crowded * perSquare));
        add(next, single + 1, crowded, chance * (SQUARES - single - crowded) * perSquare);
        add(next, single - 1, crowded + 1, chance * single * perSquare);
      }
    }
    chances = next;
  }
  return chances.map((row) => sum(row, (chance) => chance));
}

/** By the number of pieces, each worked out on first use. */
const ALONE: number[][] = [];

/** The exact chance of each number of successes, before any re-roll. */
export type Odds = Map<number, number>;

/** Each of the `mends` goes to the smaller side that has a piece to mend, for the best product. */
export function oddsOf(loadout: Loadout, penalty: number, mends = 0): Odds {
  const { cube = 0, bullet = 0, heart = 0, book = 0 } = loadout;
  const pieces = sum(PIECES, (kind) => loadout[kind] ?? 0);
  const others = pieces - cube - bullet - heart - book;
  const alone = ALONE[pieces] ?? chancesOfAlone(pieces);
  ALONE[pieces] = alone;
  const odds: Odds = new Map();
  // All pieces are alike in the air, so the positive ones are an even draw from those thrown.
  const chanceWith = (scoring: number): number =>
    sum(range(others + 1), (rest) => {
      const total = scoring + rest;
      return ((alone[total] ?? 0) * choose(others, rest)) / choose(pieces, total);
    });
  for (const cubes of range(cube + 1)) {
    for (const bullets of range(bullet + 1)) {
      let [mendedCubes, mendedBullets] = [cubes, bullets];
      for (let left = mends; left > 0; left--) {
        if (mendedCubes < cube && (mendedCubes <= mendedBullets || mendedBullets === bullet))
          mendedCubes += 1;
        else if (mendedBullets < bullet) mendedBullets += 1;
      }
      const [keptCubes, keptBullets] = afterPenalty(mendedCubes, mendedBullets, penalty);
      for (const hearts of range(heart + 1)) {
        for (const books of range(book + 1)) {
          const ways =
            choose(cube, cubes) *
            choose(bullet, bullets) *
            choose(heart, hearts) *
            choose(book, books);
          const successes = keptCubes * (1 + hearts) * keptBullets * (1 + books);
          const chance = ways * chanceWith(cubes + bullets + hearts + books);
          odds.set(successes, (odds.get(successes) ?? 0) + chance);
        }
      }
    }
  }
  return odds;
}

export function meanOf(odds: Odds): number {
  return sum([...odds], ([successes, chance]) => successes * chance);
}

export function chanceOfAtLeast(odds: Odds, needed: number): number {
  return sum([...odds], ([successes, chance]) => (successes >= needed ? chance : 0));
}
