import { createContext, type JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { frameWords } from './words.ts';

export interface LogLine {
  /** The fact that it begins with. */
  key: object;
  text: string;
  /** Its class in the game's style sheet. */
  tone: string;
}

/** Inside it, a log is a plain list of just these facts. */
export const OnlyFacts = createContext<ReadonlySet<unknown> | undefined>(undefined);

/** Its box is laid out upward, which keeps it scrolled to the newest line. */
export function Log({ lines }: { lines: readonly LogLine[] }): JSX.Element {
  // Handing Preact the same element again spares it hundreds of comparisons at every step.
  const drawn = useRef(new WeakMap<object, { text: string; element: JSX.Element }>()).current;
  const elementOf = ({ key, text, tone }: LogLine): JSX.Element => {
    const known = drawn.get(key);
    if (known?.text === text) return known.element;
    const element = (
      <p key={key} class={tone}>
        {text}
      </p>
    );
    drawn.set(key, { text, element });
    return element;
  };
  const only = useContext(OnlyFacts);
  if (only) {
    const missed = lines.filter(({ key }) => only.has(key)).map(elementOf);
    return <div class="missed">{missed.length > 0 ? missed : frameWords.nothingMissed}</div>;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="log" aria-label={frameWords.log} tabIndex={0}>
      <div role="log">{lines.map(elementOf)}</div>
    </section>
  );
}
