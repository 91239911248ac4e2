import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { setNewTo } from '#client/kit/newcomer.ts';
import { CoachPanel } from '#client/kit/screen/coach.tsx';
import { GAME } from '../id.ts';
import { useModel } from '../model.ts';
import { selectionOf } from '../moves/selection.ts';
import { coachingOf, isCoached } from './coaching.ts';
import { adviceWords, lessonOf } from './words.ts';

export function Coach(): JSX.Element | null {
  const model = useModel();
  const [seat, coaching] = [model.player.value, coachingOf(model).value];
  const hasWon = seat !== undefined && model.board.value.ending?.cause === 'goal';
  useEffect(() => {
    if (hasWon) setNewTo(GAME, false);
  }, [hasWon]);
  if (!isCoached(model)) return null;
  const { move, card } = coaching ?? {};
  const mate = move?.type === 'use' && move.seat !== seat ? move.seat : undefined;
  const [topic, text] = move
    ? lessonOf(move, mate === undefined ? undefined : model.nameOf(mate))
    : adviceWords.waiting;
  const isInHand = move !== undefined && selectionOf(model).offers.value[0]?.move === move;
  const step = isInHand ? adviceWords.press : card && adviceWords.tapRinged;
  return (
    <CoachPanel
      heading={adviceWords.heading(topic, step)}
      text={text}
      keys={isInHand ? 'Enter' : move?.type === 'done' ? 'D' : undefined}
    >
      <Button class="square" label={adviceWords.hideCoach} onClick={() => setNewTo(GAME, false)}>
        ×
      </Button>
    </CoachPanel>
  );
}
