import type { Board, Hero } from '../board.ts';
import { isInCombat } from '../combat.ts';
import type { CommandOf } from '../commands.ts';
import { START } from '../grid.ts';
import { MOST_EXPLOSIVES } from '../limits.ts';
import { explosivesIn, roomAt, tokenOn } from '../map.ts';
import { isOpen } from '../openings.ts';
import { unless, type Verdict } from './refusals.ts';

export type EdgeAction = CommandOf<
  'placeBarrier' | 'changeBars' | 'removeBarrier' | 'breach' | 'placeDoor' | 'workDoor'
>;

/** V-20 to V-22 */
export function judgeEdgeAction(board: Board, hero: Hero, action: EdgeAction): Verdict {
  const { stock } = hero;
  const token = tokenOn(board, hero.cell, action.side);
  const opening = isOpen(roomAt(board, hero.cell).openings, action.side);
  const calm = unless(!isInCombat(board, hero), 'inCombat');
  const onBarrier = unless(token?.kind === 'barrier', 'noBarrierThere');
  const onFreeOpening = unless(!token, 'edgeTaken') ?? unless(opening, 'needsOpening');
  switch (action.type) {
    case 'placeBarrier':
      return (
        calm ?? unless(stock.barrier > 0 && stock.bar >= action.bars, 'notInStock') ?? onFreeOpening
      );
    case 'changeBars':
      return (
        calm ??
        onBarrier ??
        unless(action.bars !== token?.bars, 'sameBars') ??
        unless(stock.bar >= action.bars - (token?.bars ?? 0), 'notInStock')
      );
    case 'removeBarrier':
      return onBarrier;
    case 'breach':
      return (
        calm ??
        unless(stock.breach > 0, 'notInStock') ??
        unless(!token, 'edgeTaken') ??
        unless(!opening, 'needsWall') ??
        unless(hero.cell !== START, 'wayOutWall')
      );
    case 'placeDoor':
      return calm ?? unless(stock.door > 0, 'notInStock') ?? onFreeOpening;
    case 'workDoor':
      return (
        calm ??
        unless(token?.kind === 'door', 'noDoorThere') ??
        unless(token?.closed !== action.closed, 'doorAlreadySo')
      );
  }
}

/** V-23 */
export function judgeExplosives(board: Board, hero: Hero, count: number): Verdict {
  return (
    unless(!isInCombat(board, hero), 'inCombat') ??
    unless(hero.stock.explosive >= count, 'notInStock') ??
    unless(explosivesIn(roomAt(board, hero.cell)) + count <= MOST_EXPLOSIVES, 'tooManyExplosives')
  );
}

/** V-27 */
export function judgeAdrenaline(hero: Hero): Verdict {
  return unless(hero.stock.adrenaline > 0, 'notInStock') ?? unless(hero.spentPile, 'noSpentCubes');
}

/** V-29 */
export function judgeGift(board: Board, hero: Hero, give: CommandOf<'give'>): Verdict {
  const other = board.heroes[give.to];
  const together = other?.status === 'inside' && other.cell === hero.cell && give.to !== hero.seat;
  return (
    unless(together, 'notHere') ??
    (give.gift === 'antidote'
      ? unless(board.antidote.carrier === hero.seat && give.count === 1, 'notCarrying')
      : unless(hero.stock[give.gift] >= give.count, 'notInStock'))
  );
}
