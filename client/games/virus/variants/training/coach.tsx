import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '#client/kit/controls/controls.tsx';
import { TRAINING_STEPS } from '#shared/games/virus/content/training.ts';
import { ICONS } from '../../art/icons.ts';
import { useModel } from '../../model.ts';
import { coachingOf } from './coaching.ts';
import { coachWords } from './words.ts';

/** VV-28: says what to do next and why, and rings the button that does it. */
export function Coach(): JSX.Element | null {
  const model = useModel();
  const [coaching, step] = [coachingOf(model).value, model.board.value.training?.step];
  useEffect(() => {
    const button = coaching?.keys
      ? document.querySelector(`[aria-keyshortcuts="${coaching.keys}"]`)
      : undefined;
    button?.setAttribute('data-coached', '');
    return () => button?.removeAttribute('data-coached');
  });
  if (!coaching || !step) return null;
  return (
    <section class="panel coach" aria-label={coachWords.title}>
      <h2>
        <Icon outline={ICONS.coach} /> {coachWords.heading(step, TRAINING_STEPS)}
      </h2>
      <p aria-live="polite">{coaching.text}</p>
    </section>
  );
}
