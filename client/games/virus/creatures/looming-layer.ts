import type { Art } from '#client/map/art.ts';
import { square } from '#client/map/art.ts';
import { draw, icon } from '#client/map/brushes.ts';
import type { Piece } from '#client/map/layer.ts';
import { between } from '#client/map/map-canvas.ts';
import type { Board, Creature } from '#shared/games/virus/board.ts';
import { forecast } from '#shared/games/virus/creatures/forecast.ts';
import { menaceOf } from '#shared/games/virus/creatures/menace.ts';
import { gridDistance } from '#shared/games/virus/map/grid.ts';
import { groupCells, groupIn, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { lowest } from '#shared/lists.ts';
import { bossIcon } from '../art/boss-icons.ts';
import { ICONS } from '../art/icons.ts';
import { worldOf } from '../map/geometry.ts';

/** Farther than this, no group is worth a forecast of its own here. */
const FARTHEST = 5;

function shadowArt({ boss, figure, card }: Creature): Art {
  const outline = boss || figure === 'risen' ? bossIcon(card?.name) : ICONS[figure];
  return square(`looming ${boss ? card?.name : figure}`, 130, (brush) => {
    Object.assign(brush, { shadowColor: '#ff2238', shadowBlur: 26 });
    draw(brush, icon(outline, 100), { fill: '#16030a', stroke: '#ff3347', width: 4 });
  });
}

/**
 * Under the clock, a group that is on a hero or will reach one throws a great shadow that way.
 * `nearness` goes from 0 to 1 in a few steps as the clock runs, and the shadow grows with it.
 */
export function loomingPieces(board: Board, nearness: number): Piece[] {
  if (board.phase !== 'realTime' && board.phase !== 'overtime') return [];
  const prey = heroesInside(board)
    .map(({ cell }) => cell)
    .filter((cell) => !board.rooms[cell]?.calm);
  return groupCells(board).flatMap((cell) => {
    if (!prey.some((one) => gridDistance(one, cell) <= FARTHEST)) return [];
    // Which way a tie goes is for the Lead alone to know.
    const steps = prey.includes(cell)
      ? []
      : forecast(board, cell, board.spyMode).filter(({ blocked }) => !blocked);
    const worst = lowest(groupIn(board, cell), (one) => (one.boss ? -100 : -menaceOf(one.figure)));
    if (!worst || ![cell, ...steps.map(({ to }) => to)].some((one) => prey.includes(one)))
      return [];
    const [from, to] = [worldOf(cell, 0, -12), worldOf(steps[0]?.to ?? cell, 0, -12)];
    const lean = 0.12 + 0.2 * nearness;
    return {
      key: worst.id,
      art: shadowArt(worst),
      x: between(from.x, to.x, lean),
      y: between(from.y, to.y, lean),
      scale: 1.1 + 0.4 * nearness,
      alpha: 0.55 + 0.25 * nearness,
      enterFrom: { scale: 0.4, alpha: 0 },
      exitTo: { alpha: 0 },
      duration: 450,
    };
  });
}
