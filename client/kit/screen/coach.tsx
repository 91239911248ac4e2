import cap from 'game-icons:graduate-cap';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../controls/controls.tsx';
import { frameWords } from './words.ts';

interface CoachProps {
  heading: string;
  text: string;
  /** The key of the button to ring. */
  keys?: string;
  children?: ComponentChildren;
}

/** Says what to do next and why, and rings the button that does it. */
export function CoachPanel({ heading, text, keys, children }: CoachProps): JSX.Element {
  useEffect(() => {
    const button = keys ? document.querySelector(`[aria-keyshortcuts="${keys}"]`) : undefined;
    button?.setAttribute('data-coached', '');
    return () => button?.removeAttribute('data-coached');
  });
  return (
    <section class="panel coach" aria-label={frameWords.coach}>
      <div class="grow">
        <h2>
          <Icon outline={cap} /> {heading}
        </h2>
        <p aria-live="polite">{text}</p>
      </div>
      {children}
    </section>
  );
}
