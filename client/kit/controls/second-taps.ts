/** A second tap in the same place, or one on something this new, is a slip and not a decision. */
export const SLIP_MS = 300;

/** A menu or a sheet shuts at a press on anything that is not inside it. */
function bringToFront(cover: HTMLElement): void {
  (document.querySelector('[popover=auto]:popover-open') ?? document.body).append(cover);
  cover.showPopover();
}

/**
 * Lays an invisible cover over a place that has been tapped. So the second half of a double tap
 * reaches neither what was tapped nor whatever has come in its place, on the page or on the map.
 */
export function coverTap({ x, y }: { x: number; y: number }): void {
  const cover = document.createElement('div');
  Object.assign(cover, { className: 'tap-cover', popover: 'manual' });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
  // A phone sends a tap on something that takes no clicks to the nearest thing that does.
  cover.onclick = (event) => event.stopPropagation();
  cover.onmousedown = (event) => event.preventDefault();
  const onToggle = ({ target }: Event): void => {
    if ((target as Element).matches('[popover=auto]')) bringToFront(cover);
  };
  addEventListener('toggle', onToggle, true);
  bringToFront(cover);
  // Unlike a timer, it cannot end before a busy page has dealt with the taps that are waiting.
  cover.animate(null, SLIP_MS).onfinish = () => {
    removeEventListener('toggle', onToggle, true);
    cover.remove();
  };
}

/** Covers every tap on a control, but for one that is there to be tapped again and again. */
export function absorbSecondTaps(): void {
  const onClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button, a, summary, .switch');
    // A key, or a label, makes a click that has no count.
    if (control && event.detail > 0 && !control.hasAttribute('data-repeats')) coverTap(event);
  };
  addEventListener('click', onClick, true);
}
