import type { Board, Hero } from '../board.ts';
import { isInCombat } from '../combat/combat.ts';
import type { CommandOf } from '../commands.ts';
import { MOST_EXPLOSIVES } from '../limits.ts';
import { ensure, type MaybeRefusal } from '../refusals.ts';
import { START } from './grid.ts';
import { explosivesIn, roomAt, tokenOn } from './map.ts';
import { isOpen } from './openings.ts';

export type EdgeAction = CommandOf<
  'placeBarrier' | 'changeBars' | 'removeBarrier' | 'breach' | 'placeDoor' | 'workDoor'
>;

/** V-20 to V-22 */
export function whyIllegalEdgeAction(board: Board, hero: Hero, action: EdgeAction): MaybeRefusal {
  const { stock } = hero;
  const token = tokenOn(board, hero.cell, action.side);
  const opening = isOpen(roomAt(board, hero.cell).openings, action.side);
  const calm = ensure(!isInCombat(board, hero), 'inCombat');
  const onBarrier = ensure(token?.kind === 'barrier', 'noBarrierThere');
  const onFreeOpening = ensure(!token, 'edgeTaken') ?? ensure(opening, 'needsOpening');
  switch (action.type) {
    case 'placeBarrier':
      return (
        calm ?? ensure(stock.barrier > 0 && stock.bar >= action.bars, 'notInStock') ?? onFreeOpening
      );
    case 'changeBars':
      return (
        calm ??
        onBarrier ??
        ensure(action.bars !== token?.bars, 'sameBars') ??
        ensure(stock.bar >= action.bars - (token?.bars ?? 0), 'notInStock')
      );
    case 'removeBarrier':
      return onBarrier;
    case 'breach':
      return (
        calm ??
        ensure(stock.breach > 0, 'notInStock') ??
        ensure(!token, 'edgeTaken') ??
        ensure(!opening, 'needsWall') ??
        ensure(hero.cell !== START, 'wayOutWall')
      );
    case 'placeDoor':
      return calm ?? ensure(stock.door > 0, 'notInStock') ?? onFreeOpening;
    case 'workDoor':
      return (
        calm ??
        ensure(token?.kind === 'door', 'noDoorThere') ??
        ensure(token?.closed !== action.closed, 'doorAlreadySo')
      );
  }
}

/** V-23 */
export function whyIllegalExplosives(board: Board, hero: Hero, count: number): MaybeRefusal {
  return (
    ensure(!isInCombat(board, hero), 'inCombat') ??
    ensure(hero.stock.explosive >= count, 'notInStock') ??
    ensure(explosivesIn(roomAt(board, hero.cell)) + count <= MOST_EXPLOSIVES, 'tooManyExplosives')
  );
}

/** V-27 */
export function whyIllegalAdrenaline(hero: Hero): MaybeRefusal {
  return ensure(hero.stock.adrenaline > 0, 'notInStock') ?? ensure(hero.spentPile, 'noSpentCubes');
}

/** V-29 */
export function whyIllegalGift(board: Board, hero: Hero, give: CommandOf<'give'>): MaybeRefusal {
  const other = board.heroes[give.to];
  const together = other?.status === 'inside' && other.cell === hero.cell && give.to !== hero.seat;
  return (
    ensure(together, 'notHere') ??
    (give.gift === 'antidote'
      ? ensure(board.antidote.carrier === hero.seat && give.count === 1, 'notCarrying')
      : ensure(hero.stock[give.gift] >= give.count, 'notInStock'))
  );
}
