import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { TRAINING_STEPS } from '#shared/virus/content/training.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { coachingOf } from './coaching.ts';

/** VV-28: says what to do next and why, and rings the button that does it. */
export function Coach(): JSX.Element | null {
  const model = useModel();
  const [coaching, step] = [coachingOf(model), model.board.value.training?.step];
  useEffect(() => {
    const button = coaching?.keys
      ? document.querySelector(`[aria-keyshortcuts="${coaching.keys}"]`)
      : undefined;
    button?.setAttribute('data-coached', '');
    return () => button?.removeAttribute('data-coached');
  });
  if (!coaching || !step) return null;
  return (
    <section class="panel coach" aria-label={words.coach.title}>
      <h2>
        <Icon outline={ICONS.coach} /> {words.coach.heading(step, TRAINING_STEPS)}
      </h2>
      <p aria-live="polite">{coaching.text}</p>
    </section>
  );
}
