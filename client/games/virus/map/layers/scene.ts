import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Camera } from '#client/map/camera.ts';
import { type Piece, stackLayers } from '#client/map/layer.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { hasAppeared } from '#shared/games/virus/clues/claims.ts';
import { count } from '#shared/lists.ts';
import { standingHint } from '../../advice/hint.tsx';
import { cellOfHint } from '../../advice/hint-text.ts';
import { cluesOf } from '../../clues/shown-clues.ts';
import { selectionOf } from '../../controls/selection.ts';
import type { Target } from '../../controls/target.ts';
import { forecastPieces } from '../../creatures/forecast-layer.ts';
import { loomingPieces } from '../../creatures/looming-layer.ts';
import { incomePieces } from '../../economy/income-layer.ts';
import { showMapEffects } from '../../effects/map-effects.ts';
import { playheadOf } from '../../effects/playhead.ts';
import { boardBefore } from '../../effects/rewind.ts';
import { alarmOf, clockRunOf } from '../../effects/tension.ts';
import type { Model } from '../../model.ts';
import { recapOf } from '../../turn/recap-panel.tsx';
import { turnClockOf } from '../../turn/turn-clock.ts';
import { coachingOf } from '../../variants/training/coaching.ts';
import { cubePieces } from './cubes.ts';
import type { FigureLooks } from './figure-marks.ts';
import { figurePieces } from './figures.ts';
import { beaconPieces, furnishingPieces } from './furnishings.ts';
import { cluePieces, guidePieces } from './highlights.ts';
import { labelPieces } from './labels.ts';
import { pingPieces } from './pings.ts';
import { fixturePieces, groundPieces, lightPieces, roomPieces } from './rooms.ts';
import { withSlidingRooms } from './sliding.ts';

/** Draws the board, bottom layer first, and keeps it drawn. */
export function drawScene(
  canvas: MapCanvas,
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): Stop {
  const viewer = computed(() => model.hero.value?.seat);
  const casting = (): FigureLooks => ({ viewer: viewer.value, avatarOf: model.avatarOf });
  /** The board as far as the playhead has shown it. */
  const shown = computed(() => boardBefore(model.board.value, playheadOf(model).waiting.value));
  const { caughtUp } = playheadOf(model);
  const seeking = computed(() => {
    const board = model.board.value;
    return (
      !board.training && (!hasAppeared(board) || selectionOf(model).intent.value.kind === 'trust')
    );
  });
  const shopper = computed(() =>
    model.prompt.value?.kind === 'shop' && caughtUp.value && !recapOf(model).isShown.value
      ? viewer.value
      : undefined,
  );
  const hinted = computed(() => {
    const hint = standingHint(model)?.hint;
    return hint && cellOfHint(hint, model.prompt.value);
  });
  const alarm = computed(() => alarmOf(model.board.value, model.hero.value));
  // In few steps, so that the map is still for most of the clock.
  const nearness = computed(() => {
    const run = clockRunOf(model.board.value, turnClockOf(model).now.value);
    return count([0.7, 0.88], (step) => run >= step) / 2;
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
    fromPlan(lightPieces),
    withSlidingRooms(shown, fromPlan(groundPieces)),
    withSlidingRooms(shown, fromPlan(roomPieces)),
    fromPlan(furnishingPieces),
    () => (alarm.value > 0 ? beaconPieces(shown.value, alarm.value) : []),
    () => (caughtUp.value ? loomingPieces(model.board.value, nearness.value) : []),
    withSlidingRooms(shown, () => fixturePieces(shown.value)),
    () => (seeking.value ? cluePieces(model.board.value, cluesOf(model).inPlay.value) : []),
    () => (caughtUp.value ? forecastPieces(model.board.value, model.prompt.value) : []),
    withSlidingRooms(shown, () => cubePieces(shown.value, casting())),
    withSlidingRooms(shown, () => figurePieces(shown.value, casting())),
    () => labelPieces(shown.value, model.prompt.value),
    () => (shopper.value === undefined ? [] : incomePieces(model.board.value, shopper.value)),
    () => guidePieces(model, targets.value, coachingOf(model).value?.cell ?? hinted.value),
    () => pingPieces(model),
  ];
  return stopAll(
    ...stackLayers(canvas, camera.world, layers),
    showMapEffects(canvas, camera, model),
  );
}
