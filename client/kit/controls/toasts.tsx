import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { required } from '#shared/lists.ts';

const SHOWN_MS = 3500;

interface Toast {
  text: string;
  tone: 'warning' | 'news';
  /** The address of an image. */
  picture?: string;
}

const toast = signal<Toast | undefined>(undefined);
let hiding: ReturnType<typeof setTimeout> | undefined;

function show(shown: Toast): void {
  toast.value = shown;
  clearTimeout(hiding);
  hiding = setTimeout(() => {
    toast.value = undefined;
  }, SHOWN_MS);
}

export function warn(text: string, picture?: string): void {
  show({ text, tone: 'warning', picture });
}

export function announce(text: string, picture?: string): void {
  show({ text, tone: 'news', picture });
}

export function dismissToast(): void {
  toast.value = undefined;
}

/** A game marks where news can lie without covering a number or a button. */
function place({ style }: HTMLElement): void {
  const free = document.querySelector('[data-toasts]')?.getBoundingClientRect();
  style.top = free ? `${free.top}px` : '';
  style.left = free ? `${free.left + free.width / 2}px` : '';
  style.maxWidth = free ? `min(${free.width}px, 32.5rem)` : '';
}

export function Toasts(): JSX.Element {
  const shown = toast.value;
  const holder = useRef<HTMLDivElement>(null);
  // The popover that was opened last lies on top, and a refusal must not hide behind the menu.
  useLayoutEffect(() => {
    for (const isOpen of [false, true]) holder.current?.togglePopover(isOpen);
    const follow = (): void => place(required(holder.current ?? undefined, 'toasts'));
    if (!shown) return undefined;
    const resizing = new ResizeObserver(follow);
    resizing.observe(document.querySelector('[data-toasts]') ?? document.body);
    follow();
    return () => resizing.disconnect();
  }, [shown]);
  return (
    <div class="toasts" role="status" popover="manual" ref={holder}>
      {shown && (
        <p key={shown.text} class={`toast ${shown.tone}`}>
          {shown.picture && <img src={shown.picture} alt="" />}
          {shown.text}
        </p>
      )}
    </div>
  );
}
