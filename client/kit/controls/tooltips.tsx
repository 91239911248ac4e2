import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Stop } from '../subscriptions.ts';

export const LONG_PRESS_MS = 450;
const HOVER_MS = 350;
const MARGIN = 8;

function hinted(event: Event): HTMLElement | undefined {
  const { target } = event;
  return (target instanceof Element && target.closest<HTMLElement>('[data-hint]')) || undefined;
}

/** Finds the element that is hovered, focused by keyboard or pressed for long. */
function watch(show: (element?: HTMLElement) => void): Stop {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pressedLong = false;
  const showAfter = (delay: number, element?: HTMLElement, pressed = false): void => {
    clearTimeout(timer);
    show();
    if (!element) return;
    timer = setTimeout(() => {
      pressedLong = pressed;
      show(element);
    }, delay);
  };
  const onPress = (event: PointerEvent): void => {
    pressedLong = false;
    showAfter(LONG_PRESS_MS, event.pointerType === 'mouse' ? undefined : hinted(event), true);
  };
  // Asking what a button does must not press it.
  const onClick = (event: Event): void => {
    if (pressedLong) {
      event.stopPropagation();
      event.preventDefault();
    }
    pressedLong = false;
  };
  const onFocus = (event: Event): void => {
    if ((event.target as Element).matches(':focus-visible')) showAfter(HOVER_MS, hinted(event));
  };
  // What appears under a resting mouse, as a throw does where its button was, has not been asked about.
  let hovered: HTMLElement | undefined;
  const onMove = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse' || hinted(event) === hovered) return;
    hovered = hinted(event);
    showAfter(HOVER_MS, hovered);
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerdown', onPress, options);
  addEventListener('pointerup', () => clearTimeout(timer), options);
  addEventListener('pointercancel', () => showAfter(0), options);
  addEventListener('keydown', () => showAfter(0), options);
  addEventListener('click', onClick, options);
  addEventListener('focusin', onFocus, options);
  addEventListener('contextmenu', (event) => hinted(event) && event.preventDefault(), options);
  return () => listening.abort();
}

/** Above what it explains. The dock is what the player is deciding on, so no part of that is covered. */
function placeFor({ width, height }: DOMRect, element: HTMLElement): { x: number; y: number } {
  const about = element.getBoundingClientRect();
  const clear = element.closest('.dock')?.getBoundingClientRect();
  const within = (at: number, most: number): number =>
    Math.max(MARGIN, Math.min(at, most - MARGIN));
  const beside = (clear?.left ?? 0) - width - MARGIN;
  if (beside >= MARGIN) return { x: beside, y: within(about.top, innerHeight - height) };
  const above = [clear ?? about, about].map(({ top }) => top - height - MARGIN);
  return {
    x: within(about.x + (about.width - width) / 2, innerWidth - width),
    y: above.find((y) => y >= MARGIN) ?? about.bottom + MARGIN,
  };
}

/** Whatever has a `data-hint` explains itself, to mouse, finger and keyboard alike. */
export function Tooltips(): JSX.Element {
  const [element, setElement] = useState<HTMLElement>();
  const bubble = useRef<HTMLParagraphElement>(null);
  useEffect(() => watch(setElement), []);
  useLayoutEffect(() => {
    const shown = bubble.current;
    // As a popover it lies above menus and sheets too.
    shown?.togglePopover(element?.isConnected === true);
    if (!shown || !element) return undefined;
    const { x, y } = placeFor(shown.getBoundingClientRect(), element);
    Object.assign(shown.style, { left: `${x}px`, top: `${y}px` });
    const leaving = new MutationObserver(() => element.isConnected || setElement(undefined));
    leaving.observe(document.body, { childList: true, subtree: true });
    return () => leaving.disconnect();
  }, [element]);
  return (
    <p ref={bubble} class="hint" role="tooltip" popover="manual">
      {element?.dataset.hint}
    </p>
  );
}
