import type { JSX } from 'preact';
import { words } from '#client/wording/zombie-plague.ts';
import { distinct } from '#shared/lists.ts';
import type { Fact, FactOf } from '#shared/zombie-plague/facts.ts';
import type { Cast } from '../cast.ts';
import { isHumanId } from '../looks.ts';
import { useModel } from '../model.ts';

interface Line {
  first: Fact;
  text: string;
}

/** The horde's steps come by the dozen, and share a line until something else happens. */
function linesOf(facts: readonly Fact[], cast: Cast): Line[] {
  const lines: Line[] = [];
  let shambling: FactOf<'moved'>[] = [];
  for (const fact of facts) {
    shambling = fact.type === 'moved' && !isHumanId(fact.figure) ? [...shambling, fact] : [];
    if (shambling.length > 1) lines.pop();
    const zombies = distinct(shambling, ({ figure }) => figure).length;
    const text = zombies > 1 ? words.log.shambling(zombies) : words.log.line(fact, cast);
    lines.push({ first: shambling[0] ?? fact, text });
  }
  return lines;
}

/** Its box is laid out upward, which keeps it scrolled to the newest line. */
export function Log(): JSX.Element {
  const { log, cast } = useModel();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="log" aria-label={words.log.title} tabIndex={0}>
      <div role="log">
        {linesOf(log.value, cast.value).map(({ first, text }) => (
          <p key={first} class={`of-${first.type}`}>
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
