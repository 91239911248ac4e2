import type { Board, Hero } from './board.ts';
import type { SpyVictory } from './vocabulary.ts';
import { isAntidoteOut } from './way-out.ts';

export function isInfected({ wounds }: Hero): boolean {
  return wounds.some((wound) => wound.infected);
}

/** V-76, once roles and wounds are face up. The dead and the lost count as inside. */
export function spyVictory(board: Board): SpyVictory | undefined {
  const spy = board.heroes.find((hero) => hero.role === 'spy');
  if (spy?.status !== 'left') return undefined;
  if (!isAntidoteOut(board)) return isInfected(spy) ? undefined : 'antidoteInside';
  if (board.antidote.carrier !== spy.seat) return undefined;
  const othersOut = board.heroes.filter((hero) => hero !== spy && hero.status === 'left');
  if (othersOut.length === 0) return 'leftAlone';
  return othersOut.every(isInfected) ? 'othersInfected' : undefined;
}

/** V-76, V-78: the spy's victory is tested first. */
export function haveHeroesWon(board: Board): boolean {
  return isAntidoteOut(board) && !spyVictory(board);
}

export function hasWon(board: Board, hero: Hero): boolean {
  return hero.role === 'spy' ? spyVictory(board) !== undefined : haveHeroesWon(board);
}
