import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { Camera } from '#client/stage/camera.ts';
import { START } from '#shared/virus/grid.ts';
import { ROOM } from '../art/floors.ts';
import { centreOf } from '../gestures/taps.ts';
import type { Target } from '../gestures/target.ts';
import type { Model } from '../model.ts';
import { boundsOf, worldOf } from './geometry.ts';

/** Far enough from a room's centre to show most of the cells beside it. */
const NEIGHBOURS = ROOM * 1.3;

export function frameLab(camera: Camera, model: Model, glide: boolean): void {
  const [board, cell] = [model.board.peek(), model.hero.peek()?.cell ?? START];
  camera.frame(boundsOf(board, NEIGHBOURS), worldOf(cell), glide);
}

/** Under the clock the camera only keeps the hero's neighbours in sight: targets must not slide. */
export function refit(camera: Camera, model: Model, glide: boolean): void {
  const hero = model.hero.peek();
  if (hero && model.board.peek().phase === 'realTime')
    camera.keepInView(worldOf(hero.cell), NEIGHBOURS);
  else if (!camera.movedByHand) frameLab(camera, model, glide);
}

/** Moves the camera with the phase, the hero, and what is being asked. Returns the way to stop. */
export function followPlay(
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): () => void {
  const moment = computed(() => `${model.board.value.phase} ${model.hero.value?.cell}`);
  const asked = computed(() => model.prompt.value?.id);
  const stops = [
    moment.subscribe(() => refit(camera, model, true)),
    effect(() => {
      const suggested = asked.value && untracked(() => targets.value.find((one) => one.selected));
      if (suggested) camera.keepInView(centreOf(suggested), ROOM * 0.7);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
