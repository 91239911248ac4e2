import { count, range, sum } from '#shared/lists.ts';
import type { Board, Creature, Hero } from '../board.ts';
import { attackBy, dodgeCost, killCost, priceOfFlight, strengthOf } from '../combat/combat.ts';
import { oddsOf } from '../combat/odds.ts';
import { canTakeAdvantage } from '../economy/advantages.ts';
import { anyHasPower, healthOf } from '../map/occupants.ts';
import { spareOf } from '../variants/demands.ts';
import type { Loadout } from '../vocabulary.ts';
import { costOfWounds, WORTH } from './weights.ts';

const MOST_SUCCESSES = 24;
/** How often a throw that may be mended turns out to need it. */
const MENDS_NEEDED = 0.6;

interface Option {
  loadout: Required<Pick<Loadout, 'cube' | 'bullet' | 'book' | 'explosive'>>;
  /** The chance of each number of successes, by penalty and mends. Worked out on first use. */
  chances: number[][];
}

const OPTIONS: Option[] = [
  [1, 2],
  [1, 3],
  [2, 2],
  [2, 3],
  [2, 4],
  [3, 3],
  [3, 4],
  [3, 6],
  [4, 5],
  [4, 7],
].flatMap(([cube = 0, bullet = 0]) =>
  range(3).flatMap((book) =>
    range(2).map((explosive) => ({ loadout: { cube, bullet, book, explosive }, chances: [] })),
  ),
);

function chancesOf(option: Option, penalty: number, mends: number): number[] {
  const known = option.chances[penalty * 2 + mends];
  if (known) return known;
  const chances = range(MOST_SUCCESSES + 1).map(() => 0);
  for (const [successes, chance] of oddsOf(option.loadout, penalty, mends)) {
    const at = Math.min(successes, MOST_SUCCESSES);
    chances[at] = (chances[at] ?? 0) + chance;
  }
  option.chances[penalty * 2 + mends] = chances;
  return chances;
}

/** One throw, and then flight from whatever is left. All but the loadout are expected values. */
export interface FightPlan {
  loadout: Option['loadout'];
  wounds: number;
  shields: number;
  /** The chance of killing every foe. */
  clears: number;
  /** In points, besides the wounds, shields, cubes and bullets. */
  cost: number;
}

/** The most damage saved for a success comes first. */
export function inDodgingOrder(board: Board, foes: readonly Creature[]): Creature[] {
  const saving = (foe: Creature): number => strengthOf(foe).damage / dodgeCost(board, foe);
  return foes.toSorted((one, other) => saving(other) - saving(one));
}

/** The damage that is left after dodging with each number of successes. */
function undodgedDamage(board: Board, foes: readonly Creature[]): number[] {
  const dodges = inDodgingOrder(board, foes).map((foe) => ({
    cost: dodgeCost(board, foe),
    damage: attackBy(board, [foe]).damage,
  }));
  const damages = [];
  for (let successes = 0; successes <= MOST_SUCCESSES; successes++) {
    let [left, through] = [successes, 0];
    for (const { cost, damage } of dodges) {
      if (cost <= left) left -= cost;
      else through += damage;
    }
    damages.push(through);
  }
  return damages;
}

export function worthOfKilling(foes: readonly Creature[]): number {
  return foes.length * WORTH.kill + count(foes, ({ boss }) => boss) * WORTH.bossKill;
}

/** By the exact odds, the best throw for each number of cubes that it may take. */
export function bestFightPlans(board: Board, hero: Hero, foes: readonly Creature[]): FightPlan[] {
  const { stock } = hero;
  const toKill = sum(foes, (foe) => killCost(board, foe));
  const damages = undodgedDamage(board, foes);
  const flight = priceOfFlight(board, foes, {
    dodged: [],
    covered: false,
    effects: hero.effects,
  }).wounds;
  const penalty = Number(anyHasPower(foes, 'dazzling'));
  const shields = anyHasPower(foes, 'piercing') ? 0 : stock.shield;
  const [books, explosives] = [spareOf(board, hero, 'book'), spareOf(board, hero, 'explosive')];
  const [mostMends, killing] = [Number(canTakeAdvantage(hero)), worthOfKilling(foes)];
  const best: { fightPlan: FightPlan; total: number }[] = [];
  for (const option of OPTIONS) {
    const { loadout } = option;
    const { cube, bullet, book, explosive } = loadout;
    if (bullet > stock.bullet || book > books || explosive > explosives) continue;
    const covered = explosive * 0.8 * 0.95 ** (cube + bullet + book);
    for (let mends = 0; mends <= mostMends; mends++) {
      const fightPlan = { loadout, wounds: 0, shields: 0, clears: 0, cost: 0 };
      chancesOf(option, penalty, mends).forEach((chance, successes) => {
        const damage = damages[successes] ?? 0;
        if (successes >= toKill) fightPlan.clears += chance;
        else {
          fightPlan.shields += chance * Math.min(shields, damage);
          fightPlan.wounds += chance * (flight * (1 - covered) + Math.max(0, damage - shields));
        }
      });
      fightPlan.cost =
        book * WORTH.book +
        explosive * WORTH.explosive +
        mends * MENDS_NEEDED * WORTH.flip -
        fightPlan.clears * killing;
      const total =
        fightPlan.cost +
        costOfWounds(healthOf(hero), fightPlan.wounds) +
        fightPlan.shields * WORTH.shield +
        bullet * WORTH.bullet;
      if (total < (best[cube]?.total ?? Number.POSITIVE_INFINITY))
        best[cube] = { fightPlan, total };
    }
  }
  return best.flatMap(({ fightPlan }) => fightPlan);
}
