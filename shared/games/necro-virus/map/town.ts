import { count, range, required } from '#shared/lists.ts';
import type { Town } from '../board.ts';
import type { Group } from '../content/maps.ts';
import { BUILDINGS, MAPS } from '../content/maps.ts';
import type { Mission } from '../content/missions.ts';

export const columnOf = ({ size }: Town, tile: number): number => tile % size;
export const rowOf = ({ size }: Town, tile: number): number => Math.floor(tile / size);
export const isBuilding = ({ tiles }: Town, tile: number): boolean => tiles[tile] === 'B';
export const isMissionTile = ({ tiles }: Town, tile: number): boolean => tiles[tile] === 'M';
export const isObstructed = ({ tiles }: Town, tile: number): boolean => tiles[tile] === 'x';

/** Clear road or a doorstep. */
export const isStreet = ({ tiles }: Town, tile: number): boolean =>
  tiles[tile] === '.' || tiles[tile] === 'd';

export function tilesWhere(town: Town, matches: (town: Town, tile: number) => boolean): number[] {
  return range(town.tiles.length).filter((tile) => matches(town, tile));
}

/** NV-1 */
export function distance(town: Town, one: number, other: number): number {
  return Math.max(
    Math.abs(columnOf(town, one) - columnOf(town, other)),
    Math.abs(rowOf(town, one) - rowOf(town, other)),
  );
}

export function sharesEdge(town: Town, one: number, other: number): boolean {
  return distance(town, one, other) === 1 && [1, town.size].includes(Math.abs(one - other));
}

interface Links {
  adjacent: number[][];
  /** Where a Survivor can step if no vehicle is in the way (NV-21, NV-22). */
  steps: number[][];
}

function linksIn(town: Town): Links {
  const all = range(town.tiles.length);
  const adjacent = all.map((tile) => all.filter((other) => distance(town, tile, other) === 1));
  const isDoor = (step: number, building: number): boolean =>
    town.tiles[step] === 'd' && sharesEdge(town, step, building);
  const leads = (from: number, to: number): boolean => {
    if (isBuilding(town, from)) return isDoor(to, from);
    return isBuilding(town, to) ? isDoor(from, to) : !isObstructed(town, to);
  };
  return { adjacent, steps: adjacent.map((near, from) => near.filter((to) => leads(from, to))) };
}

/** There are only as many as there are missions. */
const known = new Map<string, Links>();

function linksOf(town: Town): Links {
  const links = known.get(town.tiles) ?? linksIn(town);
  known.set(town.tiles, links);
  return links;
}

export const adjacentTo = (town: Town, tile: number): readonly number[] =>
  linksOf(town).adjacent[tile] ?? [];

/** In map order. Those of a building are its doorsteps. */
export const stepsFrom = (town: Town, tile: number): readonly number[] =>
  linksOf(town).steps[tile] ?? [];

export function townOf({ map, missionTiles = [], marked, loadOut }: Mission): Town {
  const size = MAPS[map].length;
  const letters = MAPS[map].flatMap((row) => row.split(' '));
  const tileAt = ([column, row]: readonly [number, number]): number => row * size + column;
  const buildings = letters.flatMap((letter, tile) => {
    if (!(letter in BUILDINGS)) return [];
    const [group, earlier] = [
      letter as Group,
      count(letters.slice(0, tile), (one) => one === letter),
    ];
    return {
      tile,
      kind: required(BUILDINGS[group][earlier], 'building'),
      isStart: group === 'S',
      loadOut: [...loadOut[group]],
    };
  });
  const tiles = letters.map((letter, tile) =>
    letter in BUILDINGS ? 'B' : missionTiles.map(tileAt).includes(tile) ? 'M' : letter,
  );
  return { size, tiles: tiles.join(''), buildings, ...(marked && { marked: tileAt(marked) }) };
}
