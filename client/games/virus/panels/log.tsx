import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '#client/wording/virus.ts';
import { hasClock } from '#shared/virus/clock.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { useModel } from '../model.ts';

/** Its box is laid out upward, which keeps it scrolled to the newest line. */
export function Log(): JSX.Element {
  const model = useModel();
  // Handing Preact the same line again spares it hundreds of comparisons at every step.
  const lines = useRef(new WeakMap<Fact, JSX.Element | null>()).current;
  const lineOf = (fact: Fact): JSX.Element | null => {
    const text = words.log.line(fact, model.nameOf, hasClock(model.board.peek()));
    const type = fact.type === 'heroOut' && fact.status === 'left' ? 'heroLeft' : fact.type;
    return text ? (
      <p key={fact} class={type}>
        {text}
      </p>
    ) : null;
  };
  for (const fact of model.log.value) if (!lines.has(fact)) lines.set(fact, lineOf(fact));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="log" aria-label={words.log.title} tabIndex={0}>
      <div role="log">{model.log.value.flatMap((fact) => lines.get(fact) ?? [])}</div>
    </section>
  );
}
