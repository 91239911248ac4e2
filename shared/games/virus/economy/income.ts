import { count, distinct, lowest, sum } from '#shared/lists.ts';
import type { Board, Hero, RoomCard } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { colourings, coloursOf } from '../map/colours.ts';
import { type Cell, neighbour, SIDES } from '../map/grid.ts';
import { isConnected, roomAt, sameColourAround } from '../map/map.ts';
import { effect, effectOn } from '../turn/effects.ts';
import { COLOURS, type Colour } from '../vocabulary.ts';
import { ADVANTAGE_RESOURCES, MAJOR_RESOURCES } from './advantages.ts';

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

/** The largest colour group that a room can count in. */
export function colourGroupAt(board: Board, cell: Cell): Cell[] {
  const groups = coloursOf(board.rooms[cell]).map((colour) =>
    sameColourAround(board, cell, colour, isConnected),
  );
  return lowest(groups, ({ length }) => -length) ?? [];
}

function groupsWithPoints(board: Board, seat: number): ColourGroup[] {
  const groups: ColourGroup[] = [];
  for (const [cell, room] of Object.entries(board.rooms)) {
    if (pointsIn(board, cell, seat) === 0) continue;
    const [colour] = coloursOf(room);
    if (!colour || groups.some((group) => group.cells.includes(cell))) continue;
    const cells = sameColourAround(board, cell, colour, isConnected);
    groups.push({ colour, cells, points: sum(cells, (one) => pointsIn(board, one, seat)) });
  }
  return groups;
}

function payOf(groups: readonly ColourGroup[]): number {
  return sum(groups, (group) => group.cells.length * group.points);
}

/** V-60: the colour groups in which the hero has points this turn, each room in its best colour (VV-22). */
export function earningGroups(board: Board, seat: number): ColourGroup[] {
  let boards = [board];
  for (const [cell, room] of Object.entries(board.rooms)) {
    if (room.colour !== 'multi') continue;
    const around = SIDES.filter((side) => isConnected(board, cell, side)).flatMap((side) =>
      coloursOf(board.rooms[neighbour(cell, side)]),
    );
    const colours = around.length > 0 ? distinct(around) : COLOURS.slice(0, 1);
    boards = boards.flatMap((one) =>
      colours.map((colour) => ({ ...one, rooms: { ...one.rooms, [cell]: { ...room, colour } } })),
    );
  }
  const ways = boards.map((one) => groupsWithPoints(one, seat));
  return lowest(ways, (groups) => -payOf(groups)) ?? [];
}

export function mapIncome(board: Board, seat: number): number {
  return payOf(earningGroups(board, seat));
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

function payOfSets(discards: readonly RoomCard[]): number {
  const faces = distinct(discards, (card) => `${card.shape} ${card.colour}`);
  return sum(faces, (face) => bestPay(count(discards, (card) => isSameFace(card, face))));
}

/** V-59 */
export function setIncome(discards: readonly RoomCard[]): number {
  return Math.max(...colourings(discards).map(payOfSets));
}

/** V-61 */
export function incomeCap(board: Board): number {
  return INCOME_CAP + effect(board, 'incomeCap');
}

export type Takings = Omit<CommandOf<'buy'>, 'type' | 'basket'>;

/** A hero's income from all sources, before the cap. */
export function earningsOf(board: Board, hero: Hero, takings: Takings): number {
  const discards = hero.display.filter((card) => takings.discards.includes(card.id));
  return (
    mapIncome(board, hero.seat) +
    setIncome(discards) +
    effectOn(board, hero, 'income') +
    takings.flips.length * ADVANTAGE_RESOURCES +
    takings.majorAdvantages * MAJOR_RESOURCES
  );
}

export function incomeOf(board: Board, hero: Hero, takings: Takings): number {
  return Math.min(earningsOf(board, hero, takings), incomeCap(board));
}
