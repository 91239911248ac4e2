import type { Hero } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import type { Good } from '#shared/games/virus/vocabulary.ts';
import type { Play } from '../engine/play.ts';

/** V-15: an action's cubes are left in the room where it was completed. */
export function leaveCubes(play: Play, hero: Hero, cell: Cell, cubes: number): void {
  const room = roomAt(play.board, cell);
  hero.stock.cube -= cubes;
  room.cubes[hero.seat] = (room.cubes[hero.seat] ?? 0) + cubes;
}

/** Takes cubes from the spent pile, as far as it goes, and says how many. */
export function gainCubes(hero: Hero, wanted: number): number {
  const cubes = Math.min(wanted, hero.spentPile);
  hero.spentPile -= cubes;
  hero.stock.cube += cubes;
  return cubes;
}

export function loseCubes(hero: Hero, most: number): number {
  const cubes = Math.min(most, hero.stock.cube);
  hero.stock.cube -= cubes;
  hero.spentPile += cubes;
  return cubes;
}

/** Takes goods from the shop, as far as it goes. Bars are not counted there. */
export function gainGoods(play: Play, hero: Hero, good: Good, wanted: number): void {
  const taken = good === 'bar' ? wanted : Math.min(wanted, play.board.shop[good]);
  if (good !== 'bar') play.board.shop[good] -= taken;
  hero.stock[good] += taken;
}

/** Returns goods to the shop, as far as the stock goes, and says how many. */
export function returnGoods(play: Play, hero: Hero, good: Good, most: number): number {
  const returned = Math.min(most, hero.stock[good]);
  hero.stock[good] -= returned;
  if (good !== 'bar') play.board.shop[good] += returned;
  return returned;
}
