import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Camera } from '#client/stage/camera.ts';
import { Layer, type Piece } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import type { Target } from '../gestures/target.ts';
import type { Model } from '../model.ts';
import { type Casting, cubePieces, figurePieces } from './figures.ts';
import { FLASH_MS, flashPieces } from './flashes.ts';
import { forecastPieces } from './forecasts.ts';
import { labelPieces, targetPieces, washPieces } from './highlights.ts';
import { pingPieces } from './pings.ts';
import { fixturePieces, groundPieces, roomPieces } from './rooms.ts';

/** Draws the board, bottom layer first, and keeps it drawn. Returns the way to stop. */
export function drawScene(
  stage: Stage,
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): () => void {
  const viewer = computed(() => model.hero.value?.seat);
  const casting = (): Casting => ({ viewer: viewer.value, avatarOf: model.avatarOf });
  const layers: (() => Piece[])[] = [
    () => groundPieces(model.board.value),
    () => roomPieces(model.board.value),
    () => fixturePieces(model.board.value),
    () => washPieces(model),
    () => forecastPieces(model.board.value, model.prompt.value),
    () => figurePieces(model.board.value, casting()),
    () => cubePieces(model.board.value, casting()),
    () => labelPieces(model),
    () => targets.value.flatMap((target) => targetPieces(model, target)),
    () => pingPieces(model),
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
