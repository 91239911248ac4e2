import type { JSX } from 'preact';
import { words } from '#client/wording/zombie-plague.ts';
import { linesOf, toneOf } from '../log-lines.ts';
import { useModel } from '../model.ts';

/** Its box is laid out upward, which keeps it scrolled to the newest line. */
export function Log(): JSX.Element {
  const { log, cast } = useModel();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="log" aria-label={words.log.title} tabIndex={0}>
      <div role="log">
        {linesOf(log.value, cast.value).map(({ first, text }) => (
          <p key={first} class={toneOf(first)}>
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
