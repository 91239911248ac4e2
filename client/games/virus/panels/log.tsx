import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Fact } from '#shared/virus/facts.ts';
import { useModel } from '../model.ts';
import { factText } from '../wording/log.ts';

/** Its box is laid out upward, which keeps it scrolled to the newest line. */
export function Log(): JSX.Element {
  const model = useModel();
  // Handing Preact the same line again spares it hundreds of comparisons at every step.
  const lines = useRef(new WeakMap<Fact, JSX.Element | null>()).current;
  const lineOf = (fact: Fact): JSX.Element | null => {
    const text = factText(fact, model.nameOf);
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
    <section class="log" aria-label="Log" tabIndex={0}>
      <div role="log">{model.log.value.flatMap((fact) => lines.get(fact) ?? [])}</div>
    </section>
  );
}
