import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useMovedButtonGuard } from '../controls/moved-buttons.ts';
import { frameWords } from './words.ts';

interface DockProps {
  label: string;
  class: string;
  /** The panel is made anew when this changes. */
  panelKey: string;
  /** What a screen reader is told when it comes up, and again when any of `retellOn` changes. */
  headingOf?(panel: HTMLElement): string | undefined;
  retellOn?: unknown[];
  children: ComponentChildren;
}

function headingAndLine(panel: HTMLElement): string {
  return [...panel.querySelectorAll('h1, h1 + p')].map(({ textContent }) => textContent).join('. ');
}

/** The panel with the one thing that most needs the player now. */
export function DockPanel({
  panelKey,
  headingOf = headingAndLine,
  retellOn = [],
  ...props
}: DockProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useMovedButtonGuard(panel, panelKey);
  const [heading, setHeading] = useState<string>();
  useEffect(
    () => setHeading(panel.current ? headingOf(panel.current) : undefined),
    [panelKey, ...retellOn],
  );
  return (
    <>
      <section
        key={panelKey}
        ref={panel}
        class={`panel dock ${props.class}`}
        aria-label={props.label}
      >
        {props.children}
      </section>
      <p class="spoken" role="status">
        {heading && frameWords.now(heading)}
      </p>
    </>
  );
}
