import type { Stop } from '#client/kit/subscriptions.ts';
import type { Camera } from './camera.ts';
import type { MapCanvas } from './map-canvas.ts';

interface Mounting {
  /** What the canvas fills, and the part of that which no panel covers. */
  holder: HTMLElement;
  clear: HTMLElement;
  /** A panel has changed the room that the map has. */
  onRefit(): void;
  /** At first, and when the window changes. */
  onReframe(): void;
}

/** Puts a canvas on the page, and keeps its camera told of its size. */
export function mount(canvas: MapCanvas, camera: Camera, mounting: Mounting): Stop {
  const { holder, clear, onRefit, onReframe } = mounting;
  holder.append(canvas.renderer.canvas);
  const measure = (): void =>
    camera.resize(holder.getBoundingClientRect(), clear.getBoundingClientRect());
  const resizing = new ResizeObserver(() => {
    measure();
    onRefit();
  });
  for (const element of [holder, clear]) resizing.observe(element);
  const reframe = (): void => {
    measure();
    onReframe();
  };
  reframe();
  addEventListener('resize', reframe);
  return () => {
    removeEventListener('resize', reframe);
    resizing.disconnect();
  };
}
