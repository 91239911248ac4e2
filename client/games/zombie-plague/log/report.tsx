import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { compact } from '#client/kit/preferences.ts';
import { onChange } from '#client/kit/subscriptions.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { Die } from '../art/pictures.tsx';
import { CardFace } from '../cards/cards.tsx';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { screenWords } from '../screen/words.ts';
import { reportOf } from './latest-report.ts';
import { toneOf } from './lines.ts';
import { logWords } from './words.ts';

/** On a phone it lies over the map, so it is short and soon goes. */
const ON_PHONE = { entries: 3, milliseconds: 7000 };
const MOST_ENTRIES = 5;

function Entry({ fact }: { fact: Fact }): JSX.Element {
  const names = useModel().names.value;
  if (fact.type === 'event') return <CardFace card={{ face: fact.face }} />;
  if (fact.type === 'found' && fact.card)
    return <CardFace card={{ face: names.face(fact.card) }} />;
  const dice = 'dice' in fact ? fact.dice : 'roll' in fact ? [fact.roll] : [];
  return (
    <p class={`row ${toneOf(fact)}`}>
      {dice.map((face, die) => (
        <Die key={die} face={face} />
      ))}
      {logWords.line(fact, names)}
    </p>
  );
}

/** The latest search’s cards, roll’s dice or other news that must not be missed. */
export function Report(): JSX.Element {
  const model = useModel();
  const [report, selection] = [reportOf(model), selectionOf(model).picked];
  const [facts, small] = [report.shown.value, compact.value];
  const putAway = (): void => report.putAway();
  useEffect(() => {
    if (!small || facts.length === 0) return undefined;
    const timer = setTimeout(putAway, ON_PHONE.milliseconds);
    const stop = onChange(
      () => selection.value,
      (now) => now && putAway(),
    );
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [facts.at(-1), small]);
  return (
    <section
      class="report"
      aria-label={screenWords.report}
      aria-live={small ? 'polite' : 'off'}
      onPointerUp={putAway}
    >
      {facts.slice(small ? -ON_PHONE.entries : -MOST_ENTRIES).map((fact) => (
        <Entry key={fact} fact={fact} />
      ))}
    </section>
  );
}
