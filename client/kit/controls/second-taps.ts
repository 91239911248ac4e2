/** A second tap in the same place, or one on something this new, is a slip and not a decision. */
export const SLIP_MS = 300;

function newCover({ x, y }: { x: number; y: number }): HTMLInputElement {
  const cover = document.createElement('input');
  Object.assign(cover, {
    type: 'button',
    className: 'tap-cover',
    popover: 'manual',
    tabIndex: -1,
    ariaHidden: 'true',
  });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
  for (const type of ['mousedown', 'click'])
    cover.addEventListener(type, (event) => event.preventDefault());
  return document.body.appendChild(cover);
}

/**
 * Lays an invisible cover over a place that has been tapped. So the second half of a double tap
 * reaches neither what was tapped nor whatever has come in its place, on the page or on the map.
 */
export function coverTap(point: { x: number; y: number }): void {
  const cover = newCover(point);
  // A menu or a sheet shuts at a press outside it, but not at one on a button that belongs to it.
  cover.popoverTargetElement = document.querySelector('[popover=auto]:popover-open');
  const follow = ({ target, newState, type }: ToggleEvent): void => {
    if (newState !== 'open' || !(target as Element).matches('[popover=auto]')) return;
    cover.popoverTargetElement = target as Element;
    if (type !== 'toggle') return;
    // Opened again it lies on top, and WebKit spares a popover only for a press inside it.
    (target as Element).append(cover);
    cover.showPopover();
  };
  const listening = new AbortController();
  for (const type of ['beforetoggle', 'toggle'] as const)
    document.body.addEventListener(type, follow, { capture: true, signal: listening.signal });
  cover.showPopover();
  // Unlike a timer, it cannot end before a busy page has dealt with the taps that are waiting.
  cover.animate(null, SLIP_MS).onfinish = () => {
    listening.abort();
    cover.remove();
  };
}

/** A key has no place to cover, so the button itself remembers that it was just pressed. */
function absorbSecondKey(button: Element, event: MouseEvent): void {
  if (button.getAnimations().some(({ id }) => id === 'slip')) {
    event.preventDefault();
    event.stopPropagation();
  } else button.animate(null, { id: 'slip', duration: SLIP_MS });
}

/** Guards every press of a control, but for one that is there to be pressed again and again. */
export function absorbSecondTaps(): void {
  const onClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button, a, summary, .switch');
    if (!control || control.hasAttribute('data-repeats')) return;
    // A key, or a label, makes a click that has no count.
    if (event.detail > 0) coverTap(event);
    else if (control.matches('button')) absorbSecondKey(control, event);
  };
  addEventListener('click', onClick, true);
}
