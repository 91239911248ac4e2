import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { ChatButton } from '#client/app/chat/chat-button.tsx';
import { Button } from '#client/app/controls.tsx';
import { compact } from '#client/app/preferences.ts';
import { Camera } from '#client/stage/camera.ts';
import { CameraButtons } from '#client/stage/camera-buttons.tsx';
import { mount } from '#client/stage/mounting.ts';
import { watchPresses } from '#client/stage/presses.ts';
import { TargetButtons } from '#client/stage/target-buttons.tsx';
import { useStage } from '#client/stage/use-stage.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { placeOfSpot } from '../gestures/spots.ts';
import { spotFor, tapMap, tapSpot } from '../gestures/taps.ts';
import { type Target, targetsOf } from '../gestures/targets.ts';
import { followPlay, frameScene, refit, toggleWholeSite } from '../layers/following.ts';
import { drawScene } from '../layers/scene.ts';
import { useModel } from '../model.ts';
import { HintButton } from './hint.tsx';
import { HumanArrows } from './human-arrows.tsx';
import { Inspector } from './inspector.tsx';
import { Report } from './report.tsx';
import { Omens } from './top-bar.tsx';

function Targets(props: { camera: Camera; targets: ReadonlySignal<Target[]> }): JSX.Element {
  const model = useModel();
  const buttons = props.targets.value.map(({ spot, label }) => ({
    key: spot,
    centre: placeOfSpot(model.board.value, spot),
    label,
    onPress: () => tapSpot(model, spot),
    onFocus: () => model.point(spot),
  }));
  return <TargetButtons camera={props.camera} targets={buttons} />;
}

function MapTools({ camera }: { camera: Camera }): JSX.Element | null {
  const model = useModel();
  const { feed, show } = model;
  const { seats = [], watching = 0 } = feed.table.value ?? {};
  const hasCompany = seats.length + watching > 1 || !!feed.chat?.lines.value.length;
  if (feed.stance === 'broadcast') return null;
  return (
    <div class="map-tools">
      {show.board.value.phase !== model.board.value.phase && (
        <Button onClick={() => show.timeline.skip()}>{words.map.skip}</Button>
      )}
      <HintButton />
      <CameraButtons camera={camera} onFit={() => toggleWholeSite(camera, model)} />
      {feed.chat && hasCompany && <ChatButton feed={feed} chat={feed.chat} />}
    </div>
  );
}

export function MapView(): JSX.Element {
  const model = useModel();
  const canvas = useRef<HTMLDivElement>(null);
  const open = useRef<HTMLDivElement>(null);
  const stage = useStage();
  const camera = useMemo(() => stage && new Camera(stage), [stage]);
  const targets = useComputed(() => targetsOf(model));
  const inspect = (press?: PointerEvent): void => {
    model.inspected.value = press && camera && spotFor(model, camera.pointUnder(press));
  };

  useEffect(() => {
    const [holder, clear] = [canvas.current, open.current];
    if (!stage || !camera || !holder || !clear) return undefined;
    const onRefit = (): void => refit(camera, model, false);
    const stops = [
      mount(stage, camera, {
        holder,
        clear,
        onRefit,
        onReframe: () => frameScene(camera, model, false),
      }),
      watchPresses(stage.renderer.canvas, {
        onTap: (press) => tapMap(model, camera.pointUnder(press)),
        onLongPress: inspect,
      }),
      drawScene(stage, camera, model, targets),
      followPlay(camera, model),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [stage, camera, model, targets]);

  const hover = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse')
      inspect(event.type === 'pointermove' && event.buttons === 0 ? event : undefined);
  };
  return (
    <>
      <section class="map" aria-label={words.map.title}>
        <div class="canvas" ref={canvas} onPointerMove={hover} onPointerLeave={hover} />
        {camera && <Targets camera={camera} targets={targets} />}
      </section>
      <section class="map-window" aria-label={words.map.tools} ref={open}>
        {camera && <HumanArrows camera={camera} targets={targets} />}
        {compact.value && <Omens />}
        {compact.value && <Report />}
        <Inspector />
        {camera && <MapTools camera={camera} />}
      </section>
    </>
  );
}
