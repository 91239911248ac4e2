import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const SHOWN_MS = 3500;

const toast = signal<{ text: string; tone: 'warning' | 'news' } | undefined>(undefined);
let hiding: ReturnType<typeof setTimeout> | undefined;

function show(text: string, tone: 'warning' | 'news'): void {
  toast.value = { text, tone };
  clearTimeout(hiding);
  hiding = setTimeout(() => {
    toast.value = undefined;
  }, SHOWN_MS);
}

export function warn(text: string): void {
  show(text, 'warning');
}

export function announce(text: string): void {
  show(text, 'news');
}

export function Toasts(): JSX.Element {
  const shown = toast.value;
  return (
    <div class="toasts" role="status">
      {shown && (
        <p key={shown.text} class={`toast ${shown.tone}`}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
