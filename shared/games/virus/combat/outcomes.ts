import { distinct, lowest, required, subsets, sum } from '#shared/lists.ts';
import type { Board, Creature, Round } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { SUCCESSES_PER_DAMAGE } from '../limits.ts';
import { groupIn, hasPower, heroAt } from '../map/occupants.ts';
import { attackBy, dodgeCost, killCost } from './combat.ts';
import { successesOf } from './throws.ts';

/** One way to spend a round's successes on creatures (V-37). */
export interface Outcome {
  kills: string[];
  dodges: string[];
}

/** The creatures that a round's successes can be spent on. */
export function targetsOf(board: Board, round: Round): Creature[] {
  const group = round.kind === 'duel' ? [] : groupIn(board, round.cell);
  if (round.kind === 'shot') return group.filter((creature) => !hasPower(creature, 'shotproof'));
  return group.filter((creature) => round.throws.some(({ seat }) => seat === creature.foe));
}

export function costOf(board: Board, round: Round, { kills, dodges }: Outcome): number {
  return sum(targetsOf(board, round), (creature) => {
    if (kills.includes(creature.id)) return killCost(board, creature);
    return dodges.includes(creature.id) ? dodgeCost(board, creature) : 0;
  });
}

/** V-39: the creatures that will counter-attack. */
export function attackersAfter(board: Board, round: Round, { kills, dodges }: Outcome): Creature[] {
  const targets = round.kind === 'melee' ? targetsOf(board, round) : [];
  return targets.filter(({ id }) => !kills.includes(id) && !dodges.includes(id));
}

/** The damage to each fighter from the counter-attack, and from the final attack if they stay. */
export function damageAfter(
  board: Board,
  round: Round,
  outcome: Outcome,
): { now: number; atZero: number } {
  const survivors = targetsOf(board, round).filter(({ id }) => !outcome.kills.includes(id));
  const splitAmong = round.throws.length;
  return {
    now: attackBy(board, attackersAfter(board, round, outcome), { splitAmong }).damage,
    atZero: attackBy(board, survivors, { splitAmong, final: true }).damage,
  };
}

export function affordableOutcomes(board: Board, round: Round): Outcome[] {
  const ids = targetsOf(board, round).map(({ id }) => id);
  const successes = successesOf(board, round);
  const affordable = (outcome: Outcome): boolean => costOf(board, round, outcome) <= successes;
  return subsets(ids)
    .filter((kills) => affordable({ kills, dodges: [] }))
    .flatMap((kills) => {
      const dodgeable = round.kind === 'melee' ? ids.filter((id) => !kills.includes(id)) : [];
      return subsets(dodgeable).map((dodges) => ({ kills, dodges }));
    })
    .filter(affordable);
}

/**
 * Up to three outcomes worth offering, the suggestion first: the least damage over the turn, the
 * least damage now, and the most creatures killed.
 */
export function bestOutcomes(board: Board, round: Round): [Outcome, ...Outcome[]] {
  const rated = affordableOutcomes(board, round).map((outcome) => ({
    outcome,
    kills: outcome.kills.length,
    ...damageAfter(board, round, outcome),
  }));
  const best = (score: (rating: (typeof rated)[number]) => number): Outcome =>
    required(lowest(rated, score), 'outcome').outcome;
  const suggested = best(({ now, atZero, kills }) => (now + atZero) * 1000 + now * 10 - kills);
  const others = [
    best(({ now, atZero, kills }) => now * 1000 + atZero * 10 - kills),
    best(({ now, atZero, kills }) => -kills * 10_000 + (now + atZero) * 100 + now),
  ];
  return [suggested, ...distinct(others).filter((outcome) => outcome !== suggested)];
}

/** V-46: no damage can be declared on a hero who has left the room that was thrown at. */
export function isTargetPresent(board: Board, round: Round): boolean {
  if (round.targetHero === undefined) return false;
  const target = heroAt(board, round.targetHero);
  return target.status === 'inside' && target.cell === round.cell;
}

/** V-46: up to so much damage, and in the same room the rest of the successes as dodges. */
export function declarationOf(
  board: Board,
  round: Round,
  wanted = Number.POSITIVE_INFINITY,
): CommandOf<'declare'> {
  const successes = successesOf(board, round);
  const most = isTargetPresent(board, round) ? Math.floor(successes / SUCCESSES_PER_DAMAGE) : 0;
  const damage = Math.min(wanted, most);
  const dodges = round.distance === 0 ? successes - damage * SUCCESSES_PER_DAMAGE : 0;
  return { type: 'declare', damage, dodges };
}

/** What an open round gets when its time is up (V-16). */
export function suggestedSpending(board: Board, round: Round): CommandOf<'spend' | 'declare'> {
  if (round.kind === 'duel') return declarationOf(board, round);
  return { type: 'spend', ...bestOutcomes(board, round)[0] };
}
