import type { ReadonlySignal } from '@preact/signals';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compact } from '#client/kit/preferences.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { MapBehaviour } from '#client/map/map-view.tsx';
import { MapView } from '#client/map/map-view.tsx';
import { directCamera, frameShot } from '../broadcast/director.ts';
import { selectionOf } from '../controls/selection.ts';
import { centreOf, tapMap, tapTarget, targetsOf } from '../controls/taps.ts';
import type { Target } from '../controls/target.ts';
import { alarmOf } from '../effects/tension.ts';
import { SpeechBubbles } from '../heroes/speech-bubbles.tsx';
import type { Model } from '../model.ts';
import { useModel } from '../model.ts';
import { Chips } from '../screen/chips.tsx';
import { ThrowOnMap } from '../throw/watched-throw.tsx';
import { Arrows } from './arrows.tsx';
import { followPlay, frameLab, refit } from './camera.ts';
import { cellUnder } from './geometry.ts';
import { Inspector } from './inspector.tsx';
import { drawScene } from './layers/scene.ts';
import { MapTools } from './map-tools.tsx';
import { RoomReport } from './room-report.tsx';
import { mapWords } from './words.ts';

function behaviourOf(model: Model, targets: ReadonlySignal<Target[]>): MapBehaviour {
  const isBroadcast = model.feed.viewMode === 'broadcast';
  return {
    run: (canvas, camera) =>
      stopAll(
        drawScene(canvas, camera, model, targets),
        isBroadcast ? directCamera(camera, model) : followPlay(camera, model, targets),
      ),
    frame: (camera) => (isBroadcast ? frameShot : frameLab)(camera, model, false),
    refit: (camera) => (isBroadcast ? frameShot : refit)(camera, model, false),
    onTap: (point) => tapMap(model, point),
    onInspect(point) {
      selectionOf(model).inspected.value = point && cellUnder(point);
    },
  };
}

/** The dark at the map's edges, which turns red as the turns run out. */
function Gloom(): JSX.Element {
  const { board, hero } = useModel();
  return (
    <div
      key={board.value.turn}
      class="gloom"
      style={{ '--alarm': alarmOf(board.value, hero.value) }}
    />
  );
}

export function LabMap(): JSX.Element {
  const model = useModel();
  const targets = useComputed(() => targetsOf(model));
  const behaviour = useMemo(() => behaviourOf(model, targets), [model, targets]);
  const buttons = useComputed(() =>
    targets.value.map((target) => ({
      key: `${target.cell} ${target.side}`,
      centre: centreOf(target),
      label: target.label,
      disabled: target.selected && selectionOf(model).justArmed.value,
      onPress: () => tapTarget(model, target),
    })),
  );
  return (
    <MapView
      label={mapWords.title}
      behaviour={behaviour}
      targets={buttons}
      description={
        <>
          <Gloom />
          <RoomReport />
        </>
      }
    >
      {(camera) => (
        <>
          {camera && compact.value && <Chips camera={camera} />}
          {camera && <Arrows camera={camera} targets={targets} />}
          <ThrowOnMap />
          <SpeechBubbles />
          <Inspector />
          {camera && <MapTools camera={camera} />}
        </>
      )}
    </MapView>
  );
}
