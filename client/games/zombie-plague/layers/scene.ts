import { computed, type ReadonlySignal } from '@preact/signals';
import type { Camera } from '#client/stage/camera.ts';
import { type Piece, stackLayers } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import { centreOf } from '../art/geometry.ts';
import { bracketsArt, litArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { placeOfSpot } from '../gestures/spots.ts';
import type { Target } from '../gestures/targets.ts';
import type { Model } from '../model.ts';
import { figureDrawer, haloPieces } from './figures.ts';
import { fixturePieces, sitePieces } from './fixtures.ts';
import { showHappenings } from './happenings.ts';
import { captionPieces, groundworkPieces } from './preview.ts';
import { suggestionPieces } from './suggestion.ts';

/** Draws the board, bottom layer first, and keeps it drawn. Returns the way to stop. */
export function drawScene(
  stage: Stage,
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): () => void {
  const { show, board, cast, preview, inspected } = model;
  const cellarDoor = computed(() => show.board.value.cellarDoor);
  const hasPreview = computed(() => preview.value !== undefined);
  const suggestion = computed(() =>
    model.isMoving.value ? suggestionPieces(board.value, cast.value) : [],
  );
  const acting = computed(
    () => (show.caughtUp.value && model.figure.value?.id) || show.board.value.acting,
  );
  const figurePieces = figureDrawer();
  /** Guides are for the board as it stands, and would mislead on a picture that lags. */
  const guide = (pieces: () => Piece[]) => () => (show.caughtUp.value ? pieces() : []);
  const faint = (pieces: Piece[], isFaint: boolean): Piece[] =>
    isFaint ? pieces.map((piece) => ({ ...piece, alpha: 0.35 })) : pieces;
  const litSquares = (): Piece[] =>
    targets.value.flatMap(({ spot, lit }) =>
      lit ? { key: spot, art: litArt(lit.cost), ...centreOf(spot) } : [],
    );
  const captions = (): Piece[] => {
    const spot = model.plan.value ? model.selection.value?.spot : inspected.value;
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
    () => haloPieces(show.board.value, acting.value),
    () => fixturePieces(show.board.value),
    guide(() => (preview.value ? groundworkPieces(board.value, cast.value, preview.value) : [])),
    () => figurePieces(show.board.value, cast.value),
    guide(() => faint(suggestion.value, hasPreview.value)),
    guide(captions),
  ];
  const stops = [...stackLayers(stage, camera.world, layers), showHappenings(stage, camera, model)];
  return () => {
    for (const stop of stops) stop();
  };
}
