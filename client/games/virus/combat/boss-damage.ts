// VV-12: with a Boss player at the table, successes that are left over hurt a Boss for good.

import type { Board, Creature, Round } from '#shared/games/virus/board.ts';
import { bestOutcomes } from '#shared/games/virus/combat/best-outcomes.ts';
import { hitPointsLeft, successesPerDamage } from '#shared/games/virus/combat/combat.ts';
import { costOf, type Outcome, targetsOf } from '#shared/games/virus/combat/outcomes.ts';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { sum } from '#shared/lists.ts';

/** The hit points that these can lose short of a kill. */
export function hitPointsToChip(board: Board, creatures: readonly Creature[]): number {
  if (board.bossPlayers.length === 0) return 0;
  return sum(creatures, (creature) => (creature.boss ? hitPointsLeft(creature) - 1 : 0));
}

export function bossDamageOf(board: Board, round: Round, outcome: Outcome): number {
  const survivors = targetsOf(board, round).filter(({ id }) => !outcome.kills.includes(id));
  const spare = successesOf(board, round) - costOf(board, round, outcome);
  const damage = Math.max(0, Math.floor(spare / successesPerDamage(board)));
  return Math.min(damage, hitPointsToChip(board, survivors));
}

/** The usual outcomes, and all the successes on a Boss if none of those hurts or kills it as much. */
export function offeredOutcomes(board: Board, round: Round): Outcome[] {
  const usual = bestOutcomes(board, round);
  const allIn = { kills: [], dodges: [] };
  const isMatched = (outcome: Outcome): boolean =>
    outcome.kills.some((id) => board.creatures[id]?.boss) ||
    bossDamageOf(board, round, outcome) >= bossDamageOf(board, round, allIn);
  return usual.some(isMatched) ? usual : [...usual, allIn];
}
