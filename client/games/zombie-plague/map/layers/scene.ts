import { computed, type ReadonlySignal } from '@preact/signals';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Camera } from '#client/map/camera.ts';
import { bracketsArt, litArt } from '#client/map/grid-marks.ts';
import { type Piece, stackLayers } from '#client/map/layer.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import { coachPieces } from '../../advice/coach.tsx';
import { centreOf } from '../../art/geometry.ts';
import { PALETTE } from '../../art/palette.ts';
import { selectionOf } from '../../controls/selection.ts';
import { placeOfSpot } from '../../controls/spots.ts';
import type { Target } from '../../controls/targets.ts';
import { showMapEffects } from '../../effects/map-effects.ts';
import { playheadOf, shownBoardOf } from '../../effects/playhead.ts';
import { suggestionPieces } from '../../horde/suggestion-layer.ts';
import { pingPieces } from '../../humans/calls.tsx';
import type { Model } from '../../model.ts';
import { captionPieces, groundworkPieces } from '../../plans/preview-layer.ts';
import { steeringOf } from '../../plans/steering.ts';
import { figureDrawer, haloPieces } from './figures.ts';
import { fixturePieces, sitePieces } from './fixtures.ts';

/** Draws the board, bottom layer first, and keeps it drawn. */
export function drawScene(
  canvas: MapCanvas,
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): Stop {
  const { board, names } = model;
  const { preview, inspected } = selectionOf(model);
  const [shown, { caughtUp }] = [shownBoardOf(model), playheadOf(model)];
  const cellarDoor = computed(() => shown.value.cellarDoor);
  const hasPreview = computed(() => preview.value !== undefined);
  const suggestion = computed(() =>
    model.isMoving.value ? suggestionPieces(board.value, names.value) : [],
  );
  const acting = computed(
    () => (caughtUp.value && steeringOf(model).figure.value?.id) || shown.value.acting,
  );
  const figurePieces = figureDrawer();
  /** Guides are for the board as it stands, and would mislead on a picture that lags. */
  const guide = (pieces: () => Piece[]) => () => (caughtUp.value ? pieces() : []);
  const faint = (pieces: Piece[], isFaint: boolean): Piece[] =>
    isFaint ? pieces.map((piece) => ({ ...piece, alpha: 0.35 })) : pieces;
  const litSquares = (): Piece[] =>
    targets.value.flatMap(({ spot, lit }) =>
      lit ? { key: spot, art: litArt(lit.cost), ...centreOf(spot) } : [],
    );
  const captions = (): Piece[] => {
    const spot = selectionOf(model).plan.value
      ? selectionOf(model).picked.value?.spot
      : inspected.value;
    if (spot === undefined) return [];
    if (preview.value) return captionPieces(board.value, preview.value, spot);
    return [
      {
        key: 'inspected',
        art: bracketsArt(PALETTE.text),
        ...placeOfSpot(board.value, spot),
        alpha: 0.7,
      },
    ];
  };

  const layers: (() => Piece[])[] = [
    () => sitePieces(cellarDoor.value),
    guide(() => faint(litSquares(), hasPreview.value)),
    () => haloPieces(shown.value, acting.value),
    () => fixturePieces(shown.value),
    guide(() => (preview.value ? groundworkPieces(board.value, names.value, preview.value) : [])),
    () => figurePieces(shown.value, names.value),
    guide(() => faint(suggestion.value, hasPreview.value)),
    guide(captions),
    () => pingPieces(model),
    guide(() => coachPieces(model)),
  ];
  return stopAll(
    ...stackLayers(canvas, camera.world, layers),
    showMapEffects(canvas, camera, model),
  );
}
