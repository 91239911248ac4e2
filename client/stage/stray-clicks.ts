const DOUBLE_CLICK = { milliseconds: 500, pixels: 24 };

/**
 * A button often vanishes when it is pressed, and the second half of a double click would then
 * land on the canvas beneath. This keeps it from getting there. Returns the way to stop.
 */
export function catchStrayClicks(canvas: HTMLElement): () => void {
  let pressed: PointerEvent | undefined;
  const watch = (event: PointerEvent): void => {
    if (event.target instanceof Element && event.target.closest('button')) pressed = event;
    if (event.target !== canvas || !pressed) return;
    const soon = event.timeStamp - pressed.timeStamp < DOUBLE_CLICK.milliseconds;
    const near = Math.hypot(event.x - pressed.x, event.y - pressed.y) < DOUBLE_CLICK.pixels;
    if (soon && near) event.stopPropagation();
  };
  addEventListener('pointerdown', watch, true);
  return () => removeEventListener('pointerdown', watch, true);
}
