// What heroes who share a room do for each other.

import type { Board, Hero } from '../board.ts';
import { offeredRound } from '../combat/attack-legality.ts';
import type { Action } from '../commands.ts';
import { whyIllegalAction, whyIllegalTiming } from '../legality.ts';
import { ADRENALINE_CUBES } from '../limits.ts';
import { healthOf, heroesIn } from '../map/occupants.ts';
import type { Gift } from '../vocabulary.ts';
import { mustBeSaved } from './demands.ts';
import type { BotGoal, Outlook } from './goals.ts';
import { exitsAssigned, fetcherOf } from './goals.ts';
import type { Survey } from './survey.ts';
import { TEAMWORK } from './weights.ts';

function matesOf(board: Board, hero: Hero, { distrusted }: Pick<Outlook, 'distrusted'>): Hero[] {
  return heroesIn(board, hero.cell).filter(
    ({ seat }) => seat !== hero.seat && !distrusted.includes(seat),
  );
}

function canHelp({ stock }: Hero): boolean {
  return stock.cube >= TEAMWORK.jointCubes && stock.bullet >= TEAMWORK.jointBullets;
}

/** V-45: whether a bot in the room would join. A person is not kept to a window of three seconds. */
export function hasPartner(board: Board, hero: Hero, outlook: Outlook): boolean {
  return matesOf(board, hero, outlook).some(
    (mate) =>
      !outlook.favoured.includes(mate.seat) && canHelp(mate) && !whyIllegalTiming(board, mate),
  );
}

/** V-45: a share in the fight that a team-mate has offered. It keeps a cube to get away with. */
export function joiningThrow(board: Board, hero: Hero): Action | undefined {
  if (!offeredRound(board, hero) || !canHelp(hero)) return undefined;
  const { cube, bullet } = hero.stock;
  const loadout = { cube: Math.max(1, Math.min(2, cube - 1)), bullet: Math.min(3, bullet) };
  const action = { type: 'joinFight', loadout } as const;
  return whyIllegalAction(board, hero, action) ? undefined : action;
}

/** Whether the team's next step depends on this team-mate, and not on the hero. */
function dependsOn(survey: Survey, mate: Hero, goal: BotGoal, outlook: Outlook): boolean {
  const { board, hero } = survey;
  const { carrier, cell } = board.antidote;
  if (mustBeSaved(board, hero) || goal.purpose === 'exit' || goal.purpose === 'errand')
    return false;
  if (!board.wayOpen) return carrier !== hero.seat && exitsAssigned(survey, outlook).has(mate.seat);
  if (carrier !== undefined) return carrier === mate.seat;
  return cell !== undefined && fetcherOf(survey, cell, outlook)?.seat === mate.seat;
}

function reach({ stock }: Hero): number {
  return stock.cube + stock.adrenaline * ADRENALINE_CUBES;
}

/** V-29: goods for the hero on whom the game depends, or the antidote for one who can run farther. */
export function giftFrom(survey: Survey, goal: BotGoal, outlook: Outlook): Action | undefined {
  const { board, hero } = survey;
  const { stock } = hero;
  const give = (mate: Hero, gift: Gift, count: number): Action[] =>
    count > 0 ? [{ type: 'give', to: mate.seat, gift, count }] : [];
  const gifts = matesOf(board, hero, outlook).flatMap((mate) => {
    if (board.antidote.carrier === hero.seat) {
      const isFitter =
        reach(mate) >= reach(hero) + TEAMWORK.relayCubes &&
        healthOf(mate) >= Math.min(healthOf(hero), 4) &&
        mate.lastTurn >= hero.lastTurn;
      // Any team-mate may be the spy.
      return isFitter && !board.spyMode && board.wayOpen ? give(mate, 'antidote', 1) : [];
    }
    if (!dependsOn(survey, mate, goal, outlook)) return [];
    const bullets = Math.min(
      stock.bullet - TEAMWORK.bulletsKept,
      TEAMWORK.bulletsEnough - mate.stock.bullet,
    );
    return [
      ...give(mate, 'bullet', Math.floor(bullets)),
      ...(board.wayOpen
        ? give(mate, 'adrenaline', stock.adrenaline - TEAMWORK.adrenalineKept)
        : []),
      ...(board.wayOpen
        ? give(mate, 'shield', Math.floor(stock.shield - TEAMWORK.shieldsKept))
        : []),
    ];
  });
  return gifts[0];
}
