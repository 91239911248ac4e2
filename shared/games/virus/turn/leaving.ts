import type { Board, Hero } from '../board.ts';
import { healthOf, heroesInside } from '../map/occupants.ts';
import { aloneCanShutDown, demandsMetBy, openDemands } from '../variants/demands.ts';
import { hasFailedDemand, isMissionDone } from './victory.ts';

/**
 * What comes of a hero's leaving the lab now. In a spy game this is as the loyal heroes see it,
 * and roles may yet undo a win.
 */
export type Prospect =
  | 'dies'
  | 'wins'
  | 'loses'
  /** It meets a demand, or brings the antidote out, and the others may do the rest. */
  | 'saves'
  | 'antidoteAlone'
  | 'emptyHanded';

/** `wounds` is what the flight costs, if the hero is in combat. */
export function prospectOfLeaving(board: Board, hero: Hero, wounds: number): Prospect {
  if (wounds >= healthOf(hero)) return 'dies';
  const met = demandsMetBy(board, hero.seat).filter((one) => openDemands(board).includes(one));
  const after: Board = {
    ...board,
    heroes: board.heroes.with(hero.seat, { ...hero, status: 'left' }),
    demands: { ...board.demands, ...Object.fromEntries(met.map((one) => [one, { state: 'met' }])) },
  };
  if (isMissionDone(after)) return 'wins';
  if (heroesInside(after).length === 0 || hasFailedDemand(after)) return 'loses';
  if (met.length > 0) return 'saves';
  return board.antidote.carrier === hero.seat ? 'antidoteAlone' : 'emptyHanded';
}

export function isWiseToLeave(board: Board, hero: Hero, wounds: number): boolean {
  const prospect = prospectOfLeaving(board, hero, wounds);
  return prospect === 'wins' || (prospect === 'saves' && !aloneCanShutDown(board, hero));
}
