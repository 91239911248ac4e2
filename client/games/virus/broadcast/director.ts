import { signal } from '@preact/signals';
import { computedByValue } from '#client/kit/computed-by-value.ts';
import { perModel } from '#client/kit/model.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Bounds, Camera } from '#client/map/camera.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { ROOM } from '../art/floors.ts';
import { playheadOf } from '../effects/playhead.ts';
import { boundsOf } from '../map/geometry.ts';
import type { Model } from '../model.ts';

/** How long the camera stays on a fight or a find before it goes back to the team. */
const HOLD_MS = 3000;
const AROUND = { scene: ROOM * 1.9, team: ROOM * 1.7, lab: ROOM * 0.9 };

function sceneOf(board: Board, fact: Fact): Cell[] {
  switch (fact.type) {
    case 'threw':
    case 'wounded':
    case 'labCompleted':
    case 'antidoteTaken':
      return [heroAt(board, fact.seat).cell];
    case 'antidoteAppeared':
    case 'tokenPlaced':
    case 'bossRevealed':
    case 'blast':
      return [fact.cell];
    default:
      return [];
  }
}

/** The room in which something has just happened. */
const sceneShownOf = perModel((_: Model) => signal<Cell | undefined>(undefined));

/** A fight or a find from close by; under the clock, the team; and between clocks, the whole lab. */
export function shotOf(board: Board, scene: Cell | undefined): Bounds {
  const cell = Object.values(board.rounds)[0]?.cell ?? scene;
  if (cell && !board.ending) return boundsOf([cell], AROUND.scene);
  const team = heroesInside(board).map((hero) => hero.cell);
  const isOn = ['countdown', 'realTime', 'overtime'].includes(board.phase) && team.length > 0;
  return isOn ? boundsOf(team, AROUND.team) : boundsOf(Object.keys(board.rooms), AROUND.lab);
}

export function frameShot(camera: Camera, model: Model, glide: boolean): void {
  camera.fill(shotOf(model.board.peek(), sceneShownOf(model).peek()), glide);
}

/** Steers a broadcast's camera, which nobody else does. */
export function directCamera(camera: Camera, model: Model): Stop {
  const scene = sceneShownOf(model);
  let timer: ReturnType<typeof setTimeout> | undefined;
  return stopAll(
    computedByValue(() => shotOf(model.board.value, scene.value)).subscribe(() =>
      frameShot(camera, model, true),
    ),
    playheadOf(model).onBeat((beat) => {
      const cell = beat.flatMap((fact) => sceneOf(model.board.peek(), fact)).at(-1);
      if (!cell) return;
      scene.value = cell;
      clearTimeout(timer);
      timer = setTimeout(() => {
        scene.value = undefined;
      }, HOLD_MS);
    }),
    () => clearTimeout(timer),
  );
}
