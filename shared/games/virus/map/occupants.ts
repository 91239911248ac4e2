import { count, distinct, required, sum, where } from '#shared/lists.ts';
import type { Board, Creature, Hero } from '../board.ts';
import type { BossPower } from '../content/bosses.ts';
import { ROOM_SPACES } from '../limits.ts';
import { type Figure, MINIONS } from '../vocabulary.ts';
import type { Cell } from './grid.ts';
import { rosterOf } from './roster.ts';

export function heroAt(board: Board, seat: number): Hero {
  return required(board.heroes[seat], `hero ${seat}`);
}

export function heroesInside(board: Board): Hero[] {
  return where(board.heroes, (hero) => hero.status === 'inside');
}

/** The rules' H. */
export function headCount(board: Board): number {
  return count(board.heroes, (hero) => hero.status === 'inside' || hero.returning === true);
}

/** The rooms of those whom creatures see and smell (V-53, VV-16). */
export function preyCells(board: Board): Cell[] {
  const cells = heroesInside(board).map(({ cell }) => cell);
  const { child } = board;
  return child && child.follows === undefined ? [...cells, child.cell] : cells;
}

export function heroesIn(board: Board, cell: Cell): Hero[] {
  return where(board.heroes, (hero) => hero.cell === cell && hero.status === 'inside');
}

/** Every hero, inside or not, from the Lead clockwise. */
export function fromLead(board: Board): Hero[] {
  const heroes = [...board.heroes];
  return heroes.splice(board.lead).concat(heroes);
}

export function healthOf(hero: Hero): number {
  return Math.max(0, hero.hitPoints - hero.wounds.length);
}

export function creaturesOn(board: Board): readonly Creature[] {
  return rosterOf(board)?.all ?? Object.values(board.creatures);
}

/**
 * A board in a forecast, which would spend most of its time on copying `creatures`. Those stay as
 * they were when it began, and only `groupIn` knows who has come to be in a room since.
 */
export interface ForeseenBoard extends Board {
  regrouped?: ReadonlyMap<Cell, readonly Creature[]>;
  /** The creatures that have lain down since, which come after all others in their groups. */
  laidDown?: readonly string[];
}

const NOBODY: readonly Creature[] = [];

export function groupIn(board: ForeseenBoard, cell: Cell): readonly Creature[] {
  const foreseen = board.regrouped?.get(cell);
  if (foreseen) return foreseen;
  const roster = rosterOf(board);
  if (roster) return roster.groups.get(cell) ?? NOBODY;
  return Object.values(board.creatures).filter((creature) => creature.cell === cell);
}

/** Those of a room's group that move together (V-52). */
export function marchersIn(board: Board, cell: Cell): Creature[] {
  return groupIn(board, cell).filter(({ owner }) => owner === undefined);
}

export function holdsBoss(board: Board, cell: Cell): boolean {
  return groupIn(board, cell).some(({ boss }) => boss);
}

export function groupCells(board: Board): Cell[] {
  return distinct(creaturesOn(board).map((creature) => creature.cell));
}

export function isMinion(figure: Figure): boolean {
  return MINIONS.some((minion) => minion === figure);
}

export function spacesOf(figure: Figure): number {
  return isMinion(figure) ? 1 : 2;
}

export function spacesTakenBy(creatures: readonly Creature[]): number {
  return sum(creatures, (creature) => spacesOf(creature.figure));
}

/** V-50 */
export function freeSpaces(board: Board, cell: Cell): number {
  return ROOM_SPACES - heroesIn(board, cell).length - spacesTakenBy(groupIn(board, cell));
}

export function isFull(board: Board, cell: Cell): boolean {
  return freeSpaces(board, cell) <= 0;
}

/** A Boss whose card is still face down. */
export function isHidden(creature: Creature): boolean {
  return creature.boss && !creature.card;
}

/** A Boss stands on a Leader's figure but does not have that Leader's power (V-50). */
export function hasPower(creature: Creature, power: Figure | BossPower): boolean {
  return creature.boss ? creature.card?.power === power : creature.figure === power;
}

export function anyHasPower(creatures: readonly Creature[], power: Figure | BossPower): boolean {
  return creatures.some((creature) => hasPower(creature, power));
}
