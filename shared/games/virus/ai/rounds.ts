import { lowest, required, sum } from '#shared/lists.ts';
import type { Board, Hero, Round } from '../board.ts';
import { attackBy, dodgeCost, killCost } from '../combat/combat.ts';
import { pricesOfOutcome, tollOf } from '../combat/entry-costs.ts';
import { type Outcome, targetsOf } from '../combat/outcomes.ts';
import { heroAfterThrow, negatives, piecesOf, successesOf } from '../combat/throws.ts';
import type { CommandOf } from '../commands.ts';
import { canTakeAdvantage, MOST_FLIPPED } from '../economy/advantages.ts';
import { healthOf } from '../map/occupants.ts';
import { inDodgingOrder, worthOfKilling } from './fights.ts';
import { worthOfShooting } from './search/shots.ts';
import { costOfWounds, WORTH } from './weights.ts';

type Mend = CommandOf<'mend'>;

/** What an outcome costs, taking it that the hero then flees if they can. */
function costOf(board: Board, hero: Hero, round: Round, outcome: Outcome): number {
  const targets = targetsOf(board, round);
  const killed = targets.filter(({ id }) => outcome.kills.includes(id));
  if (round.kind === 'shot')
    return -sum(killed, (one) => WORTH.aimed + worthOfShooting(one, one.foe !== undefined));
  const flees = hero.stock.cube > 0 && board.phase === 'realTime' && round.throws.length === 1;
  const prices = pricesOfOutcome(board, round, outcome, flees);
  const left = targets.filter((one) => !killed.includes(one));
  if (!flees)
    prices.push({
      attack: attackBy(board, left, { final: true }),
      wounds: left.length > 0 ? 1 : 0,
    });
  const { wounds, shields } = tollOf(heroAfterThrow(hero, round), prices);
  return costOfWounds(healthOf(hero), wounds) + shields * WORTH.shield - worthOfKilling(killed);
}

/** Each affordable set of kills, with what is left spent on dodging the worst of the rest. */
function outcomesOf(board: Board, round: Round): Outcome[] {
  const successes = successesOf(board, round);
  const targets = inDodgingOrder(board, targetsOf(board, round));
  let killings: { kills: string[]; left: number }[] = [{ kills: [], left: successes }];
  for (const target of targets) {
    const cost = killCost(board, target);
    const more = killings
      .filter(({ left }) => left >= cost)
      .map(({ kills, left }) => ({ kills: [...kills, target.id], left: left - cost }));
    killings = [...killings, ...more];
  }
  return killings.map(({ kills, left }) => {
    const dodges: string[] = [];
    let spare = left;
    for (const target of round.kind === 'melee' ? targets : []) {
      if (kills.includes(target.id) || dodgeCost(board, target) > spare) continue;
      spare -= dodgeCost(board, target);
      dodges.push(target.id);
    }
    return { kills, dodges };
  });
}

export function bestOutcome(
  board: Board,
  hero: Hero,
  round: Round,
): { outcome: Outcome; cost: number } {
  const rated = outcomesOf(board, round).map((outcome) => ({
    outcome,
    cost: costOf(board, hero, round, outcome),
  }));
  return required(
    lowest(rated, ({ cost }) => cost),
    'outcome',
  );
}

function mended(round: Round, seat: number, { cubes, bullets }: Mend): Round {
  const pieces = piecesOf(round, seat);
  const chosen = [
    ...negatives(pieces, 'cube').slice(0, cubes),
    ...negatives(pieces, 'bullet').slice(0, bullets),
  ];
  const after = pieces.map((piece) =>
    chosen.includes(piece) ? { ...piece, mended: true } : piece,
  );
  return {
    ...round,
    throws: round.throws.map((one) => (one.seat === seat ? { ...one, pieces: after } : one)),
  };
}

/** V-30: the first of one or two Advantages, if they would save more than they cost. */
export function bestMend(board: Board, hero: Hero, round: Round): Mend | undefined {
  if (!canTakeAdvantage(hero)) return undefined;
  const plain = bestOutcome(board, hero, round).cost;
  const pieces = piecesOf(round, hero.seat);
  const price = WORTH.flip * (0.7 + hero.flipped.length * 0.12);
  const most = Math.min(
    2,
    hero.display.length - hero.flipped.length,
    MOST_FLIPPED - hero.flipped.length,
  );
  const mends = (
    [
      [1, 0],
      [0, 1],
      [1, 1],
      [2, 0],
      [0, 2],
    ] as const
  )
    .filter(
      ([cubes, bullets]) =>
        cubes + bullets <= most &&
        cubes <= negatives(pieces, 'cube').length &&
        bullets <= negatives(pieces, 'bullet').length,
    )
    .map(([cubes, bullets]): Mend => ({ type: 'mend', cubes, bullets, major: false }))
    .map((mend) => ({
      mend,
      cost:
        bestOutcome(board, hero, mended(round, hero.seat, mend)).cost +
        (mend.cubes + mend.bullets) * price,
    }));
  const best = lowest(mends, ({ cost }) => cost);
  if (!best || best.cost >= plain) return undefined;
  const cubes = Math.min(1, best.mend.cubes);
  return { ...best.mend, cubes, bullets: 1 - cubes };
}
