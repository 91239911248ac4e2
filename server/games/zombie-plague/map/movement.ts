import type { Figure } from '#shared/games/zombie-plague/board.ts';
import type { Step } from '#shared/games/zombie-plague/commands.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';
import { isCarOverrun } from '#shared/games/zombie-plague/horde/groups.ts';
import type { Pose } from '#shared/games/zombie-plague/map/grid.ts';
import { routeOf } from '#shared/games/zombie-plague/map/routes.ts';
import { heldRefuge } from '#shared/games/zombie-plague/turn/refuges.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { unbarricade } from './barricades.ts';
import { unlockCar } from './car.ts';

/** Each step is an action, after which the game may be won or the car overrun (ZP-12, ZP-45). */
function isDecided(play: Play): boolean {
  const board = boardSnapshot(play);
  return isCarOverrun(board) || (!board.epilogue && heldRefuge(board) !== undefined);
}

export function move(play: Play, figure: Figure, steps: readonly Step[]): void {
  const route = routeOf(boardSnapshot(play), figure, steps);
  if (typeof route === 'string') throw new Error(`${figure.id} cannot move: ${route}`);
  const path: Pose[] = [{ square: figure.square, facing: figure.facing }];
  for (const { square, facing, cost, breaks } of route.strides) {
    if (path.length > 1 && isDecided(play)) break;
    if (breaks) unbarricade(play, breaks, figure.id);
    if (square === CAR) unlockCar(play);
    Object.assign(figure, { square, facing, points: figure.points - cost });
    path.push({ square, facing });
  }
  if (!isHuman(figure)) figure.lastStep = steps[path.length - 2];
  play.tell({ type: 'moved', figure: figure.id, path });
}
