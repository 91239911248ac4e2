import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import type { Camera } from '#client/stage/camera.ts';
import { type Piece, stackLayers } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import type { Board } from '#shared/virus/board.ts';
import { hasAppeared } from '#shared/virus/claims.ts';
import type { Target } from '../gestures/target.ts';
import type { Model } from '../model.ts';
import { standingHint } from '../panels/hint.tsx';
import { boardBefore } from '../show/rewind.ts';
import { coachingOf } from '../training/coaching.ts';
import { cellOfHint } from '../wording/hints.ts';
import { cubePieces } from './cubes.ts';
import type { Casting } from './figure-marks.ts';
import { figurePieces } from './figures.ts';
import { forecastPieces } from './forecasts.ts';
import { showHappenings } from './happenings.ts';
import { cluePieces, guidePieces } from './highlights.ts';
import { incomePieces } from './income.ts';
import { labelPieces } from './labels.ts';
import { pingPieces } from './pings.ts';
import { fixturePieces, GRID_POINTS, groundPieces, roomPieces } from './rooms.ts';
import { travelling } from './travelling.ts';

/** Draws the board, bottom layer first, and keeps it drawn. Returns the way to stop. */
export function drawScene(
  stage: Stage,
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): () => void {
  const viewer = computed(() => model.hero.value?.seat);
  const casting = (): Casting => ({ viewer: viewer.value, avatarOf: model.avatarOf });
  /** The board as far as the timeline has shown it. */
  const shown = computed(() => boardBefore(model.board.value, model.timeline.waiting.value));
  const caughtUp = computed(() => model.timeline.waiting.value.length === 0);
  const seeking = computed(() => {
    const board = model.board.value;
    return !board.training && (!hasAppeared(board) || model.intent.value.kind === 'trust');
  });
  const shopper = computed(() =>
    model.prompt.value?.kind === 'shop' && caughtUp.value ? viewer.value : undefined,
  );
  const hinted = computed(() => {
    const hint = standingHint(model)?.hint;
    return hint && cellOfHint(hint, model.prompt.value);
  });
  // Most patches only move a figure or a cube, and leave the lab's plan as it was.
  const plan = computed(() => {
    const { rooms, edges, labs, heroes } = shown.value;
    const laid = Object.entries(rooms).map(([cell, { openings }]) => cell + openings);
    return [
      laid,
      Object.keys(edges),
      JSON.stringify(labs),
      heroes.map(({ status }) => status),
    ].join();
  });
  const fromPlan = (pieces: (board: Board) => Piece[]) => () =>
    plan.value ? untracked(() => pieces(shown.value)) : [];

  const layers: (() => Piece[])[] = [
    () => GRID_POINTS,
    travelling(shown, fromPlan(groundPieces)),
    travelling(shown, fromPlan(roomPieces)),
    travelling(shown, () => fixturePieces(shown.value)),
    () => (seeking.value ? cluePieces(model.board.value, model.cluesInPlay.value) : []),
    () => (caughtUp.value ? forecastPieces(model.board.value, model.prompt.value) : []),
    travelling(shown, () => cubePieces(shown.value, casting())),
    travelling(shown, () => figurePieces(shown.value, casting())),
    () => labelPieces(shown.value, model.prompt.value),
    () => (shopper.value === undefined ? [] : incomePieces(model.board.value, shopper.value)),
    () => guidePieces(model, targets.value, coachingOf(model)?.cell ?? hinted.value),
    () => pingPieces(model),
  ];
  const stops = [...stackLayers(stage, camera.world, layers), showHappenings(stage, camera, model)];
  return () => {
    for (const stop of stops) stop();
  };
}
