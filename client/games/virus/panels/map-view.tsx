import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { compact } from '#client/app/preferences.ts';
import { Camera } from '#client/stage/camera.ts';
import { mount } from '#client/stage/mounting.ts';
import { watchPresses } from '#client/stage/presses.ts';
import { TargetButtons } from '#client/stage/target-buttons.tsx';
import { useStage } from '#client/stage/use-stage.ts';
import { words } from '#client/wording/virus.ts';
import { centreOf, tapMap, tapTarget, targetsOf } from '../gestures/taps.ts';
import type { Target } from '../gestures/target.ts';
import { followPlay, frameLab, refit } from '../layers/following.ts';
import { cellUnder } from '../layers/geometry.ts';
import { drawScene } from '../layers/scene.ts';
import { useModel } from '../model.ts';
import { Chips } from './chips.tsx';
import { HeroArrows } from './hero-arrows.tsx';
import { Inspector } from './inspector.tsx';
import { MapTools } from './map-tools.tsx';
import { RoomReport } from './room-report.tsx';
import { Sayings } from './sayings.tsx';

function Targets(props: { camera: Camera; targets: ReadonlySignal<Target[]> }): JSX.Element {
  const model = useModel();
  const justArmed = model.justArmed.value;
  const buttons = props.targets.value.map((target) => ({
    key: `${target.cell} ${target.side}`,
    centre: centreOf(target),
    label: target.label,
    disabled: target.selected && justArmed,
    onPress: () => tapTarget(model, target),
  }));
  return <TargetButtons camera={props.camera} targets={buttons} />;
}

export function MapView(): JSX.Element {
  const model = useModel();
  const holder = useRef<HTMLDivElement>(null);
  const clear = useRef<HTMLDivElement>(null);
  const stage = useStage();
  const camera = useMemo(() => stage && new Camera(stage), [stage]);
  const targets = useComputed(() => targetsOf(model));

  useEffect(() => {
    const [canvas, open] = [holder.current, clear.current];
    if (!stage || !camera || !canvas || !open) return undefined;
    const stops = [
      mount(stage, camera, {
        holder: canvas,
        clear: open,
        onRefit: () => refit(camera, model, false),
        onReframe: () => frameLab(camera, model, false),
      }),
      watchPresses(stage.renderer.canvas, {
        onTap: (press) => tapMap(model, camera.pointUnder(press)),
        onLongPress(press) {
          model.inspected.value = cellUnder(camera.pointUnder(press));
        },
      }),
      drawScene(stage, camera, model, targets),
      followPlay(camera, model, targets),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [stage, camera, model, targets]);

  const inspect = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    const over = event.type === 'pointermove' && event.buttons === 0 && camera?.pointUnder(event);
    model.inspected.value = over ? cellUnder(over) : undefined;
  };
  return (
    <>
      <section class="map" aria-label={words.map.title}>
        <div class="canvas" ref={holder} onPointerMove={inspect} onPointerLeave={inspect} />
        <RoomReport />
        {camera && <Targets camera={camera} targets={targets} />}
      </section>
      <section class="map-window" aria-label={words.map.tools} ref={clear}>
        {camera && compact.value && <Chips camera={camera} />}
        {camera && <HeroArrows camera={camera} targets={targets} />}
        <Sayings />
        <Inspector />
        {camera && <MapTools camera={camera} />}
      </section>
    </>
  );
}
