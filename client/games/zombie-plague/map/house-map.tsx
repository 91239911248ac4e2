import type { ReadonlySignal } from '@preact/signals';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compact } from '#client/kit/preferences.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Camera } from '#client/map/camera.ts';
import { CameraButtons } from '#client/map/camera-buttons.tsx';
import { MapToolbar } from '#client/map/map-tools.tsx';
import type { MapBehaviour } from '#client/map/map-view.tsx';
import { MapView } from '#client/map/map-view.tsx';
import { HintButton } from '../advice/hint-button.tsx';
import { selectionOf } from '../controls/selection.ts';
import { placeOfSpot } from '../controls/spots.ts';
import { spotFor, tapMap, tapSpot } from '../controls/taps.ts';
import type { Target } from '../controls/targets.ts';
import { targetsOf } from '../controls/targets.ts';
import { playheadOf, shownBoardOf } from '../effects/playhead.ts';
import { callTexts } from '../humans/call-words.ts';
import { Bubbles, Calls } from '../humans/calls.tsx';
import { Report } from '../log/report.tsx';
import type { Model } from '../model.ts';
import { useModel } from '../model.ts';
import { Omens } from '../screen/top-bar.tsx';
import { followPlay, frameScene, refit, toggleWholeSite } from './camera.ts';
import { HumanArrows } from './human-arrows.tsx';
import { Inspector } from './inspector.tsx';
import { drawScene } from './layers/scene.ts';
import { mapWords } from './words.ts';

function behaviourOf(model: Model, targets: ReadonlySignal<Target[]>): MapBehaviour {
  return {
    run: (canvas, camera) =>
      stopAll(drawScene(canvas, camera, model, targets), followPlay(camera, model)),
    frame: (camera) => frameScene(camera, model, false),
    refit: (camera) => refit(camera, model, false),
    onTap: (point) => tapMap(model, point),
    onInspect(point) {
      selectionOf(model).inspected.value = point && spotFor(model, point);
    },
  };
}

function MapTools({ camera }: { camera: Camera }): JSX.Element {
  const model = useModel();
  const isBehind = shownBoardOf(model).value.phase !== model.board.value.phase;
  return (
    <MapToolbar
      feed={model.feed}
      hasCompany={(model.feed.table.value?.seats.length ?? 0) > 1}
      onSkip={isBehind ? () => playheadOf(model).skip() : undefined}
    >
      <HintButton />
      <CameraButtons camera={camera} onFit={() => toggleWholeSite(camera, model)} />
      <Calls />
    </MapToolbar>
  );
}

export function HouseMap(): JSX.Element {
  const model = useModel();
  const targets = useComputed(() => targetsOf(model));
  const behaviour = useMemo(() => behaviourOf(model, targets), [model, targets]);
  const buttons = useComputed(() =>
    targets.value.map(({ spot, label }) => ({
      key: spot,
      centre: placeOfSpot(model.board.value, spot),
      label,
      onPress: () => tapSpot(model, spot),
      onFocus: () => selectionOf(model).point(spot),
    })),
  );
  return (
    <MapView label={mapWords.title} behaviour={behaviour} targets={buttons}>
      {(camera) => (
        <>
          {compact.value && <Omens />}
          {compact.value && <Report />}
          {camera && <HumanArrows camera={camera} targets={targets} />}
          <Bubbles />
          {selectionOf(model).pinging.value ? (
            <p class="inspector act-text">{callTexts.pingWhere}</p>
          ) : (
            <Inspector />
          )}
          {camera && <MapTools camera={camera} />}
        </>
      )}
    </MapView>
  );
}
