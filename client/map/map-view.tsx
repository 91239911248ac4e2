import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Point } from './camera.ts';
import { Camera } from './camera.ts';
import type { MapCanvas } from './map-canvas.ts';
import { mount } from './mounting.ts';
import { watchPresses } from './presses.ts';
import type { TargetButton } from './target-buttons.tsx';
import { TargetButtons } from './target-buttons.tsx';
import { useMapCanvas } from './use-map-canvas.ts';
import { cameraWords } from './words.ts';

/** What a game does with its map. Points are in the world's units. */
export interface MapBehaviour {
  /** Draws the board and moves the camera, until it is stopped. */
  run(canvas: MapCanvas, camera: Camera): Stop;
  /** At first, and when the window changes. */
  frame(camera: Camera): void;
  /** A panel has changed the room that the map has. */
  refit(camera: Camera): void;
  onTap(point: Point): void;
  /** The mouse is over a point, a finger has pressed it for long, or neither is so any more. */
  onInspect(point: Point | undefined): void;
}

interface MapViewProps {
  label: string;
  /** It must stay the same object from one render to the next. */
  behaviour: MapBehaviour;
  targets: ReadonlySignal<TargetButton[]>;
  /** Page elements for screen readers, beside the canvas. */
  description?: ComponentChildren;
  /** What lies over the part of the map that no panel covers. The camera comes a moment late. */
  children(camera: Camera | undefined): ComponentChildren;
}

export function MapView({
  label,
  behaviour,
  targets,
  description,
  children,
}: MapViewProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const clear = useRef<HTMLDivElement>(null);
  const canvas = useMapCanvas();
  const camera = useMemo(() => canvas && new Camera(canvas), [canvas]);

  useEffect(() => {
    if (!canvas || !camera || !holder.current || !clear.current) return undefined;
    return stopAll(
      mount(canvas, camera, {
        holder: holder.current,
        clear: clear.current,
        onRefit: () => behaviour.refit(camera),
        onReframe: () => behaviour.frame(camera),
      }),
      watchPresses(canvas.renderer.canvas, {
        onTap: (press) => behaviour.onTap(camera.pointUnder(press)),
        onLongPress: (press) => behaviour.onInspect(camera.pointUnder(press)),
      }),
      behaviour.run(canvas, camera),
    );
  }, [canvas, camera, behaviour]);

  const hover = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    const isOver = event.type === 'pointermove' && event.buttons === 0;
    behaviour.onInspect(isOver ? camera?.pointUnder(event) : undefined);
  };
  return (
    <>
      <section class="map" aria-label={label}>
        <div class="canvas" ref={holder} onPointerMove={hover} onPointerLeave={hover} />
        {description}
        {camera && <TargetButtons camera={camera} targets={targets} />}
      </section>
      <section class="map-window" aria-label={cameraWords.tools} ref={clear} data-toasts>
        {children(camera)}
      </section>
    </>
  );
}
