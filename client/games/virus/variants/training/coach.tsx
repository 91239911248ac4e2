import type { JSX } from 'preact';
import { CoachPanel } from '#client/kit/screen/coach.tsx';
import { TRAINING_STEPS } from '#shared/games/virus/content/training.ts';
import { useModel } from '../../model.ts';
import { coachingOf } from './coaching.ts';
import { coachWords } from './words.ts';

/** VV-28 */
export function Coach(): JSX.Element | null {
  const model = useModel();
  const [coaching, step] = [coachingOf(model).value, model.board.value.training?.step];
  if (!coaching || !step) return null;
  return (
    <CoachPanel
      heading={coachWords.heading(step, TRAINING_STEPS)}
      text={coaching.text}
      keys={coaching.keys}
    />
  );
}
