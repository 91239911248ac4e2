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
  addEventListener(
    'pointerover',
    (event) => event.pointerType === 'mouse' && showAfter(HOVER_MS, hinted(event)),
    options,
  );
  addEventListener('pointerdown', onPress, options);
  addEventListener('pointerup', () => clearTimeout(timer), options);
  addEventListener('pointercancel', () => showAfter(0), options);
  addEventListener('keydown', () => showAfter(0), options);
  addEventListener('click', onClick, options);
  addEventListener('focusin', onFocus, options);
  addEventListener('contextmenu', (event) => hinted(event) && event.preventDefault(), options);
  return () => listening.abort();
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
    const [about, own] = [element.getBoundingClientRect(), shown.getBoundingClientRect()];
    const left = Math.min(about.x + (about.width - own.width) / 2, innerWidth - own.width - MARGIN);
    const above = about.top - own.height - MARGIN;
    shown.style.left = `${Math.max(MARGIN, left)}px`;
    shown.style.top = `${above < MARGIN ? about.bottom + MARGIN : above}px`;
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
