import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Icon } from '#client/app/controls.tsx';
import { Camera } from '#client/stage/camera.ts';
import { watchPresses } from '#client/stage/presses.ts';
import { useStage } from '#client/stage/use-stage.ts';
import { ICONS } from '../art/icons.ts';
import { centreOf, tapMap, targetsOf } from '../gestures/taps.ts';
import type { Target } from '../gestures/target.ts';
import { followPlay, frameLab, refit } from '../layers/following.ts';
import { cellUnder } from '../layers/geometry.ts';
import { drawScene } from '../layers/scene.ts';
import { useModel } from '../model.ts';
import { describeRoom } from '../wording/places.ts';

import { MapTools } from './map-tools.tsx';

interface TargetButtonsProps {
  camera: Camera;
  targets: ReadonlySignal<Target[]>;
}

/** The map's targets again, for the keyboard and screen readers. Pointers pass through them. */
function TargetButtons({ camera, targets }: TargetButtonsProps): JSX.Element {
  const { x, y, scale } = camera.view.value;
  const justArmed = useModel().justArmed.value;
  return (
    <div class="targets">
      {targets.value.map((target) => {
        const centre = centreOf(target);
        const style = { left: `${x + centre.x * scale}px`, top: `${y + centre.y * scale}px` };
        const key = `${target.cell} ${target.side}`;
        return (
          <button
            key={key}
            type="button"
            style={style}
            aria-label={target.label}
            aria-disabled={target.selected && justArmed}
            onClick={target.tap}
          />
        );
      })}
    </div>
  );
}

/** What is in the room under the pointer, or else the key to the creatures' arrows. */
function Inspector(): JSX.Element {
  const model = useModel();
  const cell = model.inspected.value;
  const lines = cell ? describeRoom(model.board.value, cell) : [];
  if (model.pinging.value)
    return <p class="inspector panel act-text">Tap the place to point at.</p>;
  if (lines.length > 0) {
    return (
      <div class="inspector panel">
        {lines.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    );
  }
  return (
    <p class="inspector legend">
      Creatures will follow
      {(['sight', 'smell', 'hearing'] as const).map((sense) => (
        <span key={sense} class={sense}>
          <Icon outline={ICONS[sense]} /> {sense}
        </span>
      ))}
    </p>
  );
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
    canvas.append(stage.renderer.canvas);
    const measure = (): void =>
      camera.resize(canvas.getBoundingClientRect(), open.getBoundingClientRect());
    const resizing = new ResizeObserver(() => {
      measure();
      refit(camera, model, false);
    });
    for (const element of [canvas, open]) resizing.observe(element);
    const reframe = (): void => {
      measure();
      frameLab(camera, model, false);
    };
    reframe();
    addEventListener('resize', reframe);
    const stops = [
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
      removeEventListener('resize', reframe);
      resizing.disconnect();
      for (const stop of stops) stop();
    };
  }, [stage, camera, model, targets]);

  const inspect = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    const over =
      event.type === 'pointermove' && camera?.world.toWorld(event.offsetX, event.offsetY);
    model.inspected.value = over ? cellUnder(over) : undefined;
  };
  return (
    <>
      <section class="map" aria-label="Map">
        <div class="canvas" ref={holder} onPointerMove={inspect} onPointerLeave={inspect} />
        {camera && <TargetButtons camera={camera} targets={targets} />}
      </section>
      <div class="map-window" ref={clear}>
        <Inspector />
        {camera && <MapTools camera={camera} />}
      </div>
    </>
  );
}
