import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { Camera } from '#client/stage/camera.ts';
import { Layer, type Piece } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import { START } from '#shared/virus/grid.ts';
import { ROOM } from '../art/floors.ts';
import { centreOf } from '../gestures/taps.ts';
import type { Target } from '../gestures/target.ts';
import type { Model } from '../model.ts';
import { cubePieces, figurePieces } from './figures.ts';
import { FLASH_MS, flashPieces } from './flashes.ts';
import { forecastPieces } from './forecasts.ts';
import { boundsOf, worldOf } from './geometry.ts';
import { labelPieces, targetPieces, washPieces } from './highlights.ts';
import { fixturePieces, roomPieces } from './rooms.ts';

/** Draws the board, bottom layer first, and keeps it drawn. Returns the way to stop. */
export function drawScene(
  stage: Stage,
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): () => void {
  const viewer = computed(() => model.hero.value?.seat);
  const layers: (() => Piece[])[] = [
    () => roomPieces(model.board.value),
    () => washPieces(model),
    () => fixturePieces(model.board.value),
    () => forecastPieces(model.board.value),
    () => cubePieces(model.board.value, viewer.value),
    () => figurePieces(model.board.value),
    () => labelPieces(model),
    () => targets.value.flatMap((target) => targetPieces(model, target)),
  ];
  const stops = layers.map((pieces) => {
    const layer = new Layer(stage, camera.world);
    return effect(() => layer.show(pieces()));
  });

  const flashes = new Layer(stage, camera.world);
  let fading: ReturnType<typeof setTimeout> | undefined;
  const stopFlashing = effect(() => {
    const pieces = flashPieces(model.board.peek(), model.news.value);
    if (pieces.length === 0) return;
    flashes.show(pieces);
    clearTimeout(fading);
    fading = setTimeout(() => flashes.show([]), FLASH_MS);
  });
  return () => {
    clearTimeout(fading);
    for (const stop of [...stops, stopFlashing]) stop();
  };
}

export function frameLab(camera: Camera, model: Model, glide: boolean): void {
  camera.frame(boundsOf(model.board.peek()), worldOf(model.hero.peek()?.cell ?? START), glide);
}

/**
 * Between clocks the camera frames the lab and shows what is being asked. Under the clock it
 * moves only to keep the hero's neighbours in sight, since targets must not slide under a finger.
 */
export function followPlay(
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): () => void {
  const phase = computed(() => model.board.value.phase);
  const cell = computed(() => model.hero.value?.cell);
  const asked = computed(() => model.prompt.value?.id);
  const stops = [
    effect(() => {
      if (phase.value !== 'realTime' && !camera.movedByHand) frameLab(camera, model, true);
    }),
    effect(() => {
      if (phase.value === 'realTime' && cell.value)
        camera.keepInView(worldOf(cell.value), ROOM * 1.45);
    }),
    effect(() => {
      const suggested = asked.value && untracked(() => targets.value.find((one) => one.selected));
      if (suggested) camera.keepInView(centreOf(suggested), ROOM * 0.7);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
