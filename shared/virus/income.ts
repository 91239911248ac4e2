import { count, distinct, sum } from '#shared/lists.ts';
import { ADVANTAGE_RESOURCES, MAJOR_RESOURCES } from './advantages.ts';
import type { Board, Hero, RoomCard } from './board.ts';
import type { CommandOf } from './commands.ts';
import { effect } from './effects.ts';
import type { Cell } from './grid.ts';
import { isConnected, roomAt, sameColourAround } from './map.ts';
import type { Colour } from './vocabulary.ts';

export const SEARCH_POINTS = 2;
export const INCOME_CAP = 30;
const SET_PAY = [0, 0, 3, 7, 11];

export interface ColourGroup {
  colour: Colour;
  cells: Cell[];
  points: number;
}

function pointsIn(board: Board, cell: Cell, seat: number): number {
  const room = roomAt(board, cell);
  const explored = room.exploredBy === seat ? 1 + effect(board, 'explorePoints') : 0;
  return explored + (room.searchedBy === seat ? SEARCH_POINTS : 0);
}

export function colourGroupAt(board: Board, cell: Cell): Cell[] {
  return sameColourAround(board, cell, isConnected);
}

/** V-60: the colour groups in which the hero has points this turn. */
export function earningGroups(board: Board, seat: number): ColourGroup[] {
  const groups: ColourGroup[] = [];
  for (const [cell, { colour }] of Object.entries(board.rooms)) {
    if (!colour || pointsIn(board, cell, seat) === 0) continue;
    if (groups.some((group) => group.cells.includes(cell))) continue;
    const cells = colourGroupAt(board, cell);
    groups.push({ colour, cells, points: sum(cells, (one) => pointsIn(board, one, seat)) });
  }
  return groups;
}

export function mapIncome(board: Board, seat: number): number {
  return sum(earningGroups(board, seat), (group) => group.cells.length * group.points);
}

/** The most that so many cards of one shape and colour can be split into. */
function bestPay(cards: number): number {
  const splits = SET_PAY.map((pay, size) =>
    pay && size <= cards ? pay + bestPay(cards - size) : 0,
  );
  return Math.max(...splits);
}

export function isSameFace(one: RoomCard, other: RoomCard): boolean {
  return one.shape === other.shape && one.colour === other.colour;
}

/** V-59 */
export function setIncome(discards: readonly RoomCard[]): number {
  const faces = distinct(discards, (card) => `${card.shape} ${card.colour}`);
  return sum(faces, (face) => bestPay(count(discards, (card) => isSameFace(card, face))));
}

/** V-61 */
export function incomeCap(board: Board): number {
  return INCOME_CAP + effect(board, 'incomeCap');
}

export type Takings = Omit<CommandOf<'buy'>, 'type' | 'basket'>;

/** A hero's income from all sources, capped. */
export function incomeOf(board: Board, hero: Hero, takings: Takings): number {
  const discards = hero.display.filter((card) => takings.discards.includes(card.id));
  const total =
    mapIncome(board, hero.seat) +
    setIncome(discards) +
    takings.flips.length * ADVANTAGE_RESOURCES +
    takings.majorAdvantages * MAJOR_RESOURCES;
  return Math.min(total, incomeCap(board));
}
