import type { Hero } from '#shared/games/virus/board.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import type { EdgeWork } from '#shared/games/virus/facts.ts';
import { ADRENALINE_CUBES } from '#shared/games/virus/limits.ts';
import { type Cell, edgeOf, type Side } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import type { EdgeAction } from '#shared/games/virus/map/token-legality.ts';
import { required } from '#shared/lists.ts';
import { gainCubes, loseCubes, returnGoods } from '../economy/stock.ts';
import type { Play } from '../engine/play.ts';
import { heroesDueWounds } from '../heroes/bleeding.ts';
import { wound } from '../heroes/wounds.ts';

/** V-21 */
export function breachWall(play: Play, hero: Hero, cell: Cell, side: Side): void {
  const edge = edgeOf(cell, side);
  hero.stock.breach -= 1;
  play.board.edges[edge] = { kind: 'breach' };
  play.tell({ type: 'edgeWorked', seat: hero.seat, edge, work: 'breached' });
}

/** V-20 to V-22 */
export function workEdge(play: Play, hero: Hero, action: EdgeAction): void {
  const { edges, shop } = play.board;
  const edge = edgeOf(hero.cell, action.side);
  const tell = (work: EdgeWork): void =>
    play.tell({ type: 'edgeWorked', seat: hero.seat, edge, work });
  switch (action.type) {
    case 'breach':
      breachWall(play, hero, hero.cell, action.side);
      break;
    case 'placeBarrier':
      hero.stock.barrier -= 1;
      hero.stock.bar -= action.bars;
      edges[edge] = { kind: 'barrier', bars: action.bars };
      tell('barrierPlaced');
      break;
    case 'changeBars':
      // Bars that are taken off are lost.
      hero.stock.bar -= Math.max(0, action.bars - (edges[edge]?.bars ?? 0));
      edges[edge] = { kind: 'barrier', bars: action.bars };
      tell('barsChanged');
      break;
    case 'removeBarrier':
      delete edges[edge];
      shop.barrier += 1;
      tell('barrierRemoved');
      break;
    case 'placeDoor':
      hero.stock.door -= 1;
      edges[edge] = { kind: 'door', closed: action.closed };
      tell('doorPlaced');
      break;
    case 'workDoor':
      required(edges[edge], 'door').closed = action.closed;
      tell(action.closed ? 'doorClosed' : 'doorOpened');
      break;
  }
}

/** V-23 */
export function plantExplosives(play: Play, hero: Hero, count: number): void {
  const { planted } = roomAt(play.board, hero.cell);
  hero.stock.explosive -= count;
  planted[hero.seat] = (planted[hero.seat] ?? 0) + count;
  play.tell({ type: 'explosivesPlanted', seat: hero.seat, cell: hero.cell, count });
}

/** V-27 */
export function useAdrenaline(play: Play, hero: Hero): void {
  returnGoods(play, hero, 'adrenaline', 1);
  hero.adrenalineUsed += 1;
  play.tell({ type: 'adrenalineUsed', seat: hero.seat, cubes: gainCubes(hero, ADRENALINE_CUBES) });
}

export function adrenalineCrash(play: Play): void {
  for (const hero of heroesDueWounds(play.board)) {
    if (hero.adrenalineUsed === 0) continue;
    loseCubes(hero, hero.stock.cube);
    wound(play, hero, hero.adrenalineUsed, { cause: 'adrenaline', faceUp: true });
  }
}

/** V-29 */
export function give(play: Play, hero: Hero, { to, gift, count }: CommandOf<'give'>): void {
  if (gift === 'antidote') {
    play.board.antidote = { carrier: to };
  } else {
    hero.stock[gift] -= count;
    heroAt(play.board, to).stock[gift] += count;
  }
  play.tell({ type: 'gave', seat: hero.seat, to, gift, count });
}
