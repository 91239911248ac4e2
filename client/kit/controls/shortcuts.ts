import type { Feed } from '../feed.ts';
import { letterKeys } from '../preferences.ts';
import type { Stop } from '../subscriptions.ts';
import { isBrowserCommand, isCharacter, namesOf } from './key-names.ts';

/** The key belongs to a text box, a slider, a sheet or the browser, and not to the game. */
function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (isBrowserCommand(event) || (isCharacter(event) && !letterKeys.value)) return true;
  if (key === 'Escape' && document.querySelector('[popover=auto]:popover-open')) return true;
  return (target as Element).closest('input:not([type=checkbox]), select, [popover]') !== null;
}

/** The first button in sight that has this key. */
function buttonFor(name: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
    (one) =>
      one.getAttribute('aria-keyshortcuts') === name && one.offsetParent && !one.closest('[inert]'),
  );
}

/** Says whether the key has a button. One that has only just appeared ignores keys as it does taps. */
export function pressShortcut(event: KeyboardEvent): boolean {
  const button = namesOf(event).map(buttonFor).find(Boolean);
  if (!button) return false;
  const isNew =
    getComputedStyle(button).pointerEvents === 'none' && !button.matches('[data-moved]');
  if (!isNew) button.click();
  return true;
}

/** Hands a game the keys that are its own, and `handle` says if one meant anything. */
export function listenToKeys(feed: Feed, handle: (event: KeyboardEvent) => boolean): Stop {
  /** It has the focus because it was clicked, so Enter is not meant for it. */
  let clicked: Element | null = null;
  /** Tab has been here already, and from now on goes round in the usual order. */
  let visited: Element | undefined;

  const goToGreenButton = (event: KeyboardEvent): void => {
    const green = buttonFor('Enter');
    if (!green || green === visited) return;
    visited = green;
    green.focus();
    event.preventDefault();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (isTaken(event)) return;
    const { key, shiftKey } = event;
    const control = (event.target as Element).closest<HTMLElement>('button, a, input, summary');
    const isChosen = control !== null && !clicked?.contains(control);
    const presses = key === 'Enter' || key === ' ';
    if (key === 'Tab') {
      if (!isChosen && !shiftKey) goToGreenButton(event);
      clicked = null;
    } else if (!(presses && isChosen)) {
      const isPaused = feed.table.peek()?.status === 'paused';
      if (!(isPaused ? pressShortcut : handle)(event) && !(presses && control)) return;
      event.preventDefault();
      // Enter must next mean the green button, and not the one that the player has left.
      if (key === 'Escape' || key.startsWith('Arrow')) control?.blur();
    }
  };
  const listening = new AbortController();
  addEventListener('keydown', onKey, listening);
  addEventListener(
    'pointerdown',
    ({ target }) => {
      clicked = (target as Element).closest('button, a, label, summary') ?? clicked;
    },
    listening,
  );
  return () => listening.abort();
}
