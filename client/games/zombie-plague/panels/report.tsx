import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { compact } from '#client/app/preferences.ts';
import { words } from '#client/wording/zombie-plague.ts';
import type { Fact } from '#shared/zombie-plague/facts.ts';
import { toneOf } from '../log-lines.ts';
import { useModel } from '../model.ts';
import { CardFace } from './cards.tsx';
import { Die } from './pictures.tsx';

/** On a phone it lies over the map, so it is short and soon goes. */
const ON_PHONE = { entries: 3, milliseconds: 7000 };
const MOST_ENTRIES = 5;

function Entry({ fact }: { fact: Fact }): JSX.Element {
  const cast = useModel().cast.value;
  if (fact.type === 'event') return <CardFace card={{ face: fact.face }} />;
  if (fact.type === 'found' && fact.card) return <CardFace card={{ face: cast.face(fact.card) }} />;
  const dice = 'dice' in fact ? fact.dice : 'roll' in fact ? [fact.roll] : [];
  return (
    <p class={`row ${toneOf(fact)}`}>
      {dice.map((face, die) => (
        <Die key={die} face={face} />
      ))}
      {words.log.line(fact, cast)}
    </p>
  );
}

/** The latest search’s cards, roll’s dice or other news that must not be missed. */
export function Report(): JSX.Element {
  const { show, selection } = useModel();
  const [facts, small] = [show.report.value, compact.value];
  const putAway = (): void => show.putReportAway();
  useEffect(() => {
    if (!small || facts.length === 0) return undefined;
    const timer = setTimeout(putAway, ON_PHONE.milliseconds);
    const before = selection.peek();
    const stop = selection.subscribe((now) => now && now !== before && putAway());
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [facts.at(-1), small]);
  return (
    <section
      class="report"
      aria-label={words.screen.report}
      aria-live={small ? 'polite' : 'off'}
      onPointerUp={putAway}
    >
      {facts.slice(small ? -ON_PHONE.entries : -MOST_ENTRIES).map((fact) => (
        <Entry key={fact} fact={fact} />
      ))}
    </section>
  );
}
