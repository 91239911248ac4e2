import { lowest } from '#shared/lists.ts';
import { canTakeAdvantage } from '#shared/virus/advantages.ts';
import type { Board, Hero, Round } from '#shared/virus/board.ts';
import { finalAttackOn, foesOf, killCost, woundsFrom } from '#shared/virus/combat.ts';
import type { Action, Command } from '#shared/virus/commands.ts';
import { neighbour, SIDES } from '#shared/virus/grid.ts';
import { costOf, suggestedSpending, targetsOf } from '#shared/virus/outcomes.ts';
import { isDangerous } from '#shared/virus/routes.ts';
import { negatives, penaltyOf, piecesOf, scoreOf } from '#shared/virus/throws.ts';
import { woundsOnLeaving } from '#shared/virus/tolls.ts';

/** It keeps enough of its display face up to go on building. */
const MOST_FLIPS = 5;

export function mayFlip(hero: Hero): boolean {
  return canTakeAdvantage(hero) && hero.flipped.length < MOST_FLIPS;
}

/** Mends a throw that falls short of killing everything, then takes the suggested outcome. */
export function finishRound(board: Board, hero: Hero, round: Round): Command {
  const pieces = piecesOf(round, hero.seat);
  const score = (mends: { cubes: number; bullets: number }): number =>
    scoreOf(pieces, penaltyOf(board, hero.seat, round), mends).successes;
  const mends = [
    ...negatives(pieces, 'cube').map(() => ({ cubes: 1, bullets: 0 })),
    ...negatives(pieces, 'bullet').map(() => ({ cubes: 0, bullets: 1 })),
  ];
  const best = lowest(mends, (mend) => -score(mend));
  const kills = targetsOf(board, round).map(({ id }) => id);
  const successes = score({ cubes: 0, bullets: 0 });
  const short = successes < costOf(board, round, { kills, dodges: [] });
  if (best && short && score(best) > successes + 1 && mayFlip(hero)) {
    return { type: 'mend', ...best, major: false };
  }
  return suggestedSpending(board, round);
}

/** Throws while it has something worth throwing, and runs if that hurts no more than staying. */
export function combatActions(board: Board, hero: Hero): Action[] {
  const foes = foesOf(board, hero);
  const hard = foes.length > 1 || foes.some((foe) => killCost(board, foe) > 3);
  const loadout = {
    cube: Math.min(hero.stock.cube, hard ? 3 : 2),
    bullet: Math.min(hero.stock.bullet, hard ? 5 : 4),
  };
  if (loadout.cube * loadout.bullet >= 3) return [{ type: 'fight', loadout, joint: false }];
  const staying = woundsFrom(hero, finalAttackOn(board, hero));
  if (woundsOnLeaving(board, hero) > staying + 1) return [];
  return SIDES.map((side) => neighbour(hero.cell, side))
    .filter((to) => !isDangerous(board, to))
    .map((to) => ({ type: 'move', to }));
}
