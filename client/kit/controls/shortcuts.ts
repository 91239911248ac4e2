import type { Feed } from '../feed.ts';
import { letterKeys } from '../preferences.ts';
import type { Stop } from '../subscriptions.ts';

/** The key belongs to a text box, a slider, a sheet or the browser, and not to the game. */
function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (key.length === 1 && !letterKeys.value) return true;
  if (key === 'Escape' && document.querySelector('[popover=auto]:popover-open')) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input:not([type=checkbox]), select, [popover]')) return true;
  return (key === 'Enter' || key === ' ') && target.closest('button, a, input') !== null;
}

/**
 * Presses the first button in sight that names this key, and says whether there was one. A button
 * that has only just appeared ignores keys as it does taps.
 */
export function pressShortcut(key: string): boolean {
  const name = key.length === 1 ? key.toUpperCase() : key;
  const button = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
    (one) =>
      one.getAttribute('aria-keyshortcuts') === name && one.offsetParent && !one.closest('[inert]'),
  );
  if (button && getComputedStyle(button).pointerEvents !== 'none') button.click();
  return button !== undefined;
}

/** Hands a game the keys that are its own, and `handle` says if one meant anything. */
export function listenToKeys(feed: Feed, handle: (event: KeyboardEvent) => boolean): Stop {
  const onKey = (event: KeyboardEvent): void => {
    if (isTaken(event) || feed.table.peek()?.status === 'paused' || !handle(event)) return;
    event.preventDefault();
    // Enter must next mean the game's main button, and not whichever was last clicked.
    const { target, key } = event;
    if (target instanceof HTMLButtonElement && key.startsWith('Arrow')) target.blur();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
