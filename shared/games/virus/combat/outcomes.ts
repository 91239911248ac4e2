import { subsets, sum } from '#shared/lists.ts';
import type { Board, Creature, Round } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { SUCCESSES_PER_DAMAGE } from '../limits.ts';
import { groupIn, hasPower, heroAt } from '../map/occupants.ts';
import { dodgeCost, killCost } from './combat.ts';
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
