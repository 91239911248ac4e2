import type { Camera } from './camera.ts';
import type { Stage } from './stage.ts';

interface Mounting {
  /** What the canvas fills, and the part of that which no panel covers. */
  holder: HTMLElement;
  clear: HTMLElement;
  /** A panel has changed the room that the map has. */
  onRefit(): void;
  /** At first, and when the window changes. */
  onReframe(): void;
}

/** Puts a stage on the page, and keeps its camera told of its size. Returns the way to stop. */
export function mount(stage: Stage, camera: Camera, mounting: Mounting): () => void {
  const { holder, clear, onRefit, onReframe } = mounting;
  holder.append(stage.renderer.canvas);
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
