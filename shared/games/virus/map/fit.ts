import { distinct, range, where } from '#shared/lists.ts';
import type { Board, Hero, RoomCard } from '../board.ts';
import { DISPLAY_SIZE } from '../limits.ts';
import { effectOn } from '../turn/effects.ts';
import { type Cell, isOnMap, neighbour, OPPOSITE, SIDES, type Side } from './grid.ts';
import { hasGap, isBreached, tokenOn } from './map.ts';
import { heroesInside } from './occupants.ts';
import { ALL_OPEN, isOpen, type Openings, type Orientation, turned } from './openings.ts';

/**
 * V-18: the sides on which a wall would meet an opening, each of which needs a breach. Nothing
 * if one of them holds a door or barrier, which cannot share an edge with a breach.
 */
export function breachesToFit(board: Board, cell: Cell, openings: Openings): Side[] | undefined {
  const mismatched = SIDES.filter((side) => {
    const other = board.rooms[neighbour(cell, side)];
    if (!other || isBreached(board, cell, side)) return false;
    return isOpen(other.openings, OPPOSITE[side]) !== isOpen(openings, side);
  });
  return mismatched.some((side) => tokenOn(board, cell, side)) ? undefined : mismatched;
}

/** The ways a card can lie that differ from each other. */
export function orientationsOf(card: RoomCard): Orientation[] {
  const all = range(4).map((turns) => turned(card, turns));
  return distinct(all, ({ openings, lab }) => `${openings} ${lab}`);
}

/** The empty cells that a room has an opening or a breach toward. */
export function frontierOf(board: Board, cell: Cell): Cell[] {
  return SIDES.filter((side) => hasGap(board, cell, side))
    .map((side) => neighbour(cell, side))
    .filter((next) => isOnMap(next) && !board.rooms[next]);
}

/** V-14 */
export function trapCells(board: Board): Cell[] {
  const beside = heroesInside(board).flatMap((hero) => frontierOf(board, hero.cell));
  return distinct(beside).filter((cell) => breachesToFit(board, cell, ALL_OPEN)?.length === 0);
}

export function faceUpCards({ display, flipped }: Hero): RoomCard[] {
  return where(display, (card) => !flipped.includes(card.id));
}

export function playableCards(hero: Hero): RoomCard[] {
  return [...faceUpCards(hero), ...hero.netCards];
}

/** V-63 */
export function displaySize(board: Board, hero: Hero): number {
  return DISPLAY_SIZE + hero.stock.book + effectOn(board, hero, 'displaySize');
}
