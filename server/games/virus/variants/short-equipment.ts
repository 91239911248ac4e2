import type { Hero } from '#shared/games/virus/board.ts';
import { cardToFlip } from '#shared/games/virus/economy/advantages.ts';
import { range, required } from '#shared/lists.ts';
import { gainCubes, gainGoods, loseCubes, returnGoods } from '../economy/stock.ts';
import type { Play } from '../engine/play.ts';

const SHORT = { cubes: 5, bullets: 5, flipped: 4 };

/** VV-3, VV-17: what a hero who comes back, or the Captive, has in place of V-7's. */
export function equipShort(play: Play, hero: Hero): void {
  loseCubes(hero, hero.stock.cube);
  gainCubes(hero, SHORT.cubes);
  returnGoods(play, hero, 'bullet', hero.stock.bullet);
  gainGoods(play, hero, 'bullet', SHORT.bullets);
  hero.flipped = [];
  for (const _ of range(Math.min(SHORT.flipped, hero.display.length))) {
    hero.flipped.push(required(cardToFlip(hero), 'card to flip').id);
  }
}
