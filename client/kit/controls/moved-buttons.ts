import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { SLIP_MS } from './second-taps.ts';

/** In pixels. After a smaller shift, a finger is still over the same button. */
const SHIFT = 8;

function placesIn(list: HTMLElement): Map<HTMLElement, DOMRect> {
  const buttons = [...list.querySelectorAll<HTMLElement>('.button')];
  return new Map(buttons.map((button) => [button, button.getBoundingClientRect()]));
}

function ignoreTaps(button: HTMLElement): void {
  button.toggleAttribute('data-moved', true);
  button.animate(null, SLIP_MS).onfinish = () => button.removeAttribute('data-moved');
}

/**
 * For a list or a panel that other players can change. A button that has just moved ignores taps,
 * since a finger that is on its way there was aimed at something else.
 */
export function useMovedButtonGuard(holder: RefObject<HTMLElement | null>, key?: unknown): void {
  useEffect(() => {
    const list = holder.current;
    if (!list) return undefined;
    let places = placesIn(list);
    const measure = (): void => {
      places = placesIn(list);
    };
    const changes = new MutationObserver(() => {
      const before = places;
      measure();
      for (const [button, { x, y }] of places) {
        const was = before.get(button);
        if (!was || Math.hypot(x - was.x, y - was.y) > SHIFT) ignoreTaps(button);
      }
    });
    changes.observe(list, { childList: true, characterData: true, subtree: true });
    const listening = new AbortController();
    for (const type of ['scroll', 'resize'])
      addEventListener(type, measure, { capture: true, signal: listening.signal });
    return () => {
      changes.disconnect();
      listening.abort();
    };
  }, [holder, key]);
}
