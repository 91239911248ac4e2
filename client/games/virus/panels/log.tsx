import type { JSX } from 'preact';
import { useModel } from '../model.ts';
import { factText } from '../wording/log.ts';

/** The list runs newest first and is laid out upward, which keeps it scrolled to the newest. */
export function Log(): JSX.Element {
  const model = useModel();
  const lines = model.log.value.flatMap((fact, index) => {
    const text = factText(fact, model.nameOf);
    const type = fact.type === 'heroOut' && fact.status === 'left' ? 'heroLeft' : fact.type;
    return text ? [{ index, text, type }] : [];
  });
  return (
    <section class="log" aria-label="Log">
      <ol>
        {lines.reverse().map(({ index, text, type }) => (
          <li key={index} class={type}>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}
