import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { reducedMotion } from '#client/kit/preferences.ts';

const FLIGHT_MS = 340;
const STAGGER_MS = 55;
const EASING = 'cubic-bezier(0.3, 0, 0.2, 1)';

interface Place {
  zone: string | undefined;
  box: DOMRect;
  /** Nothing while the card is in a pile or under another. */
  card?: HTMLElement;
  isSideways?: boolean;
}

function placesOn(table: HTMLElement): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const holder of table.querySelectorAll<HTMLElement>('[data-holds]')) {
    const place = { zone: holder.dataset.zone, box: holder.getBoundingClientRect() };
    for (const key of holder.dataset.holds?.split(',') ?? []) if (key) places.set(key, place);
  }
  for (const slot of table.querySelectorAll<HTMLElement>('[data-card]')) {
    const card = slot.querySelector<HTMLElement>('.card') ?? undefined;
    // The slot never moves, so a card in flight is not measured where it happens to be.
    const { x, y, height } = slot.getBoundingClientRect();
    places.set(slot.dataset.card ?? '', {
      zone: slot.closest<HTMLElement>('[data-zone]')?.dataset.zone,
      box: new DOMRect(x, y, card?.offsetWidth, height),
      card,
      isSideways: slot.classList.contains('sideways'),
    });
  }
  return places;
}

/** A copy of a card that lies over the page, since a row clips what leaves it. */
export function ghostOf(card: HTMLElement, { x, y, width, height }: DOMRect): HTMLElement {
  const ghost = document.createElement('div');
  Object.assign(ghost, { className: 'ghost', inert: true });
  Object.assign(ghost.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  ghost.append(card.cloneNode(true));
  return document.body.appendChild(ghost);
}

function fly(from: Place, to: Place, delay: number): void {
  const { card, box } = to.card ? to : from;
  if (!card) return;
  const frameAt = ({ box: at, card: isSeen }: Place): Keyframe => ({
    translate: `${at.x + at.width / 2 - box.x - box.width / 2}px ${at.y + at.height / 2 - box.y - box.height / 2}px`,
    scale: isSeen ? at.height / box.height : 0.45,
    opacity: isSeen ? 1 : 0.2,
  });
  const ghost = ghostOf(card, box);
  const timing = { duration: FLIGHT_MS, delay, easing: EASING, fill: 'backwards' } as const;
  ghost.animate([frameAt(from), frameAt(to)], timing).onfinish = () => ghost.remove();
  to.card?.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
}

function shift(from: Place, { card, box, isSideways }: Place): void {
  const [by, turns] = [from.box.x - box.x, from.isSideways !== isSideways];
  if (!card || (Math.abs(by) < 2 && !turns)) return;
  card.animate(
    { translate: [`${by}px`, '0'], rotate: [turns ? '-90deg' : '0deg', '0deg'] },
    { duration: FLIGHT_MS, easing: EASING },
  );
}

/** Shows each card travel from where it was. The table itself is always up to date, and takes taps. */
export function useCardMotion(holder: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const table = holder.current;
    if (!table) return undefined;
    let places = placesOn(table);
    const measure = (): void => {
      places = placesOn(table);
    };
    const changes = new MutationObserver(() => {
      const before = places;
      measure();
      if (reducedMotion.peek() || document.hidden) return;
      let flights = 0;
      for (const [key, to] of places) {
        const from = before.get(key);
        if (from?.zone === to.zone && from) shift(from, to);
        else if (from && (from.card || to.card)) fly(from, to, STAGGER_MS * flights++);
      }
    });
    changes.observe(table, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-holds', 'class'],
    });
    const resizing = new ResizeObserver(measure);
    resizing.observe(table);
    table.addEventListener('scroll', measure, true);
    return () => {
      changes.disconnect();
      resizing.disconnect();
      table.removeEventListener('scroll', measure, true);
    };
  }, [holder]);
}
