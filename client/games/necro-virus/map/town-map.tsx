import type { ReadonlySignal } from '@preact/signals';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compact } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { onChange, stopAll } from '#client/kit/subscriptions.ts';
import type { Art } from '#client/map/art.ts';
import type { Bounds, Camera, Point } from '#client/map/camera.ts';
import { CameraButtons } from '#client/map/camera-buttons.tsx';
import { bracketsArt } from '#client/map/grid-marks.ts';
import type { Piece } from '#client/map/layer.ts';
import { stackLayers } from '#client/map/layer.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import { MapToolbar } from '#client/map/map-tools.tsx';
import type { MapBehaviour } from '#client/map/map-view.tsx';
import { MapView } from '#client/map/map-view.tsx';
import type { Town } from '#shared/games/necro-virus/board.ts';
import { survivorNamed, survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { coachingOf } from '../advice/coaching.ts';
import { centreOf, TILE, tileUnder } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import { playheadOf, shownBoardOf } from '../effects/playhead.ts';
import { showSparks } from '../effects/sparks.ts';
import { LatestNews } from '../log/log.tsx';
import { type Model, useModel } from '../model.ts';
import { placeName } from '../nouns.ts';
import { previewPieces } from '../plans/preview-layer.ts';
import { selectionOf } from '../plans/selection.ts';
import { tapTile } from '../plans/taps.ts';
import { Bubbles, Calls } from '../players/calls.tsx';
import { answerPieces } from '../prompts/answering.ts';
import { figurePieces, fixturePieces, streetPieces } from './layers.ts';
import type { Target } from './targets.ts';
import { litPieces, targetsFor } from './targets.ts';
import { describeTile, mapWords } from './words.ts';

const MARGIN = 24;
const ELBOW_ROOM = 2.2 * TILE;

/** On a small screen the news lies over the map's head, and the tools over its foot. */
function boundsOf({ size }: Town): Bounds {
  return {
    left: -MARGIN,
    top: -MARGIN - (compact.peek() ? 48 : 0),
    right: size * TILE + MARGIN,
    bottom: size * TILE + MARGIN + (compact.peek() ? 48 : 0),
  };
}

/** Where the action is. Nothing while the whole town matters. */
function focusOf(model: Model): number | undefined {
  const [board, prompt, [shown]] = [
    shownBoardOf(model).value,
    model.prompt.value,
    playheadOf(model).waiting.value,
  ];
  if (shown && 'roll' in shown) return shown.tile;
  if (prompt)
    return (
      prompt.tile ?? (prompt.kind === 'horde' ? prompt.suggestion.moves?.[0]?.tile : undefined)
    );
  return (
    survivorNamed(board, selectionOf(model).survivor.value?.id ?? board.activation?.survivor) ??
    survivorsOf(board, board.mover ?? -1)[0]
  )?.tile;
}

/** A large screen shows the whole town, and a small one what is around the action. */
function frame(camera: Camera, model: Model, glide: boolean): void {
  const [{ town }, tile] = [model.board.peek(), compact.peek() ? focusOf(model) : undefined];
  camera.frame(boundsOf(town), tile === undefined ? undefined : centreOf(town, tile), glide);
}

function follow(camera: Camera, model: Model): Stop {
  const keep = (tile: number | undefined, room: number): void => {
    if (tile !== undefined) camera.keepInView(centreOf(model.board.peek().town, tile), room);
  };
  return stopAll(
    onChange(
      () => focusOf(model),
      (tile) => (camera.movedByHand ? keep(tile, ELBOW_ROOM) : frame(camera, model, true)),
    ),
    onChange(
      () => selectionOf(model).tile.value ?? coachingOf(model).value?.tile,
      (tile) => keep(tile, TILE / 3),
    ),
  );
}

function drawScene(
  canvas: MapCanvas,
  camera: Camera,
  model: Model,
  targets: ReadonlySignal<Target[]>,
): Stop {
  const [{ board, avatarOf }, shown, { caughtUp }] = [
    model,
    shownBoardOf(model),
    playheadOf(model),
  ];
  const { survivor, preview, tile } = selectionOf(model);
  /** Guides are for the board as it stands, and would mislead on a picture that lags. */
  const guide = (pieces: () => Piece[]) => () => (caughtUp.value ? pieces() : []);
  const mark = (key: string, at: number | undefined, art: Art): Piece[] =>
    at === undefined ? [] : [{ key: `${key} ${at}`, art, ...centreOf(board.value.town, at) }];
  const layers = [
    () => streetPieces(board.peek().town),
    () => fixturePieces(shown.value, avatarOf),
    guide(() =>
      litPieces(board.value, targets.value).map((piece) => ({
        ...piece,
        alpha: preview.value ? 0.35 : 1,
      })),
    ),
    () =>
      figurePieces(shown.value, avatarOf, survivor.value?.id ?? shown.value.activation?.survivor),
    guide(() =>
      survivor.value && preview.value
        ? previewPieces(board.value, survivor.value, preview.value)
        : answerPieces(model),
    ),
    () => mark('pointed', tile.value, bracketsArt(PALETTE.text)),
    guide(() =>
      mark(
        'coached',
        tile.value === undefined ? coachingOf(model).value?.tile : undefined,
        bracketsArt('#fff'),
      ).map((piece) => ({
        ...piece,
        enterFrom: { scale: 3, alpha: 0 },
        scale: 1.2,
        duration: 600,
      })),
    ),
  ];
  return stopAll(...stackLayers(canvas, camera.world, layers), showSparks(canvas, camera, model));
}

function behaviourOf(model: Model, targets: ReadonlySignal<Target[]>): MapBehaviour {
  const tileAt = (point: Point | undefined): number | undefined =>
    point && tileUnder(model.board.peek().town, point);
  return {
    run: (canvas, camera) =>
      stopAll(drawScene(canvas, camera, model, targets), follow(camera, model)),
    frame: (camera) => frame(camera, model, false),
    // A tile that has been tapped once must stay under the finger.
    refit: (camera) =>
      camera.movedByHand ||
      selectionOf(model).tile.peek() !== undefined ||
      frame(camera, model, false),
    onTap: (point) => tapTile(model, tileAt(point)),
    onInspect(point) {
      selectionOf(model).inspected.value = tileAt(point);
    },
  };
}

function Tools({ camera }: { camera: Camera }): JSX.Element {
  const model = useModel();
  const [playhead, { town, players }] = [playheadOf(model), model.board.value];
  const fit = (): void => {
    const { scale, clear } = camera.view.peek();
    if (!camera.movedByHand && town.size * TILE * scale <= clear.width) frame(camera, model, true);
    else camera.frame(boundsOf(town), undefined, true);
  };
  return (
    <MapToolbar
      feed={model.feed}
      hasCompany={players.length > 1}
      onSkip={playhead.waiting.value.length > 6 ? () => playhead.skip() : undefined}
    >
      <CameraButtons camera={camera} onFit={fit} />
      <Calls />
    </MapToolbar>
  );
}

export function TownMap(): JSX.Element {
  const model = useModel();
  const targets = useComputed(() => targetsFor(model));
  const behaviour = useMemo(() => behaviourOf(model, targets), [model, targets]);
  const buttons = useComputed(() => {
    const { town } = model.board.value;
    return targets.value.map(({ tile }) => ({
      key: String(tile),
      centre: centreOf(town, tile),
      label: placeName(town, tile),
      onPress: () => tapTile(model, tile),
    }));
  });
  const inspected = selectionOf(model).inspected.value;
  return (
    <MapView label={mapWords.title} behaviour={behaviour} targets={buttons}>
      {(camera) => (
        <>
          {compact.value && <LatestNews />}
          <Bubbles />
          <p class="inspector">
            {inspected !== undefined && describeTile(model.board.value, inspected, model.nameOf)}
          </p>
          {camera && <Tools camera={camera} />}
        </>
      )}
    </MapView>
  );
}
