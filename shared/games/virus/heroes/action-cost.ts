import type { Board, Hero } from '../board.ts';
import { isInCombat } from '../combat/combat.ts';
import type { Action, CommandOf } from '../commands.ts';
import { breachesToFit, playableCards } from '../map/fit.ts';
import type { Side } from '../map/grid.ts';
import { turned } from '../map/openings.ts';
import { effectOn } from '../turn/effects.ts';

const SEARCH_CUBES = 3;

/** The walls that an explore must breach in the same act, or nothing if the card cannot lie so. */
export function breachesFor(
  board: Board,
  hero: Hero,
  explore: CommandOf<'explore'>,
): Side[] | undefined {
  const card = playableCards(hero).find(({ id }) => id === explore.card);
  return card && breachesToFit(board, explore.to, turned(card, explore.turns).openings);
}

/** The cubes that an action leaves on the map. Thrown cubes are not among them (V-38). */
export function cubeCost(board: Board, hero: Hero, action: Action): number {
  switch (action.type) {
    case 'explore':
      return 1 + (breachesFor(board, hero, action)?.length ?? 0);
    case 'search':
      return SEARCH_CUBES + effectOn(board, hero, 'searchCost');
    case 'activate':
    case 'shareClue':
    case 'shutDown':
      return isInCombat(board, hero) ? 2 : 1;
    case 'takeAntidote':
    case 'move':
    case 'teleport':
    case 'leave':
    case 'placeBarrier':
    case 'changeBars':
    case 'removeBarrier':
    case 'breach':
    case 'placeDoor':
    case 'workDoor':
    case 'plantExplosives':
      return 1;
    default:
      return 0;
  }
}
