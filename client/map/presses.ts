import { coverTap } from '#client/kit/controls/second-taps.ts';
import { LONG_PRESS_MS } from '#client/kit/controls/tooltips.tsx';

/** A press that moves farther than this many pixels is a drag, and spends nothing. */
export const DRAG_THRESHOLD = 10;

interface PressHandlers {
  onTap(press: PointerEvent): void;
  /** By finger or pen only: a mouse has hovering for that. */
  onLongPress(press: PointerEvent): void;
}

const distance = (one: PointerEvent, other: PointerEvent): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

/**
 * Tells taps and long presses on a canvas from all that must spend nothing: drags, pinches, other
 * buttons, a finger lifted elsewhere, a turn of the phone. Returns the way to stop.
 */
export function watchPresses(
  canvas: HTMLElement,
  { onTap, onLongPress }: PressHandlers,
): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let press: PointerEvent | undefined;

  let timer: ReturnType<typeof setTimeout> | undefined;
  const drop = (): void => {
    press = undefined;
    clearTimeout(timer);
  };

  const onDown = (event: PointerEvent): void => {
    drop();

    if (event.target !== canvas || !event.isPrimary || event.button !== 0) return;
    // This press only shuts the menu or the sheet.
    if (document.querySelector('[popover=auto]:popover-open')) return;
    press = event;
    if (event.pointerType === 'mouse') return;
    timer = setTimeout(() => {
      drop();
      onLongPress(event);
    }, LONG_PRESS_MS);
  };
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId === press?.pointerId && distance(event, press) > DRAG_THRESHOLD) drop();
  };
  const onUp = (event: PointerEvent): void => {
    onMove(event);
    const tapped = event.pointerId === press?.pointerId && press;
    drop();
    if (!tapped) return;
    coverTap(tapped);
    onTap(tapped);
  };
  addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  for (const type of ['pointercancel', 'resize']) addEventListener(type, drop, options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  return () => {
    drop();
    listening.abort();
  };
}
