import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { effect } from '#shared/virus/effects.ts';
import { LATE_START_SECONDS } from '#shared/virus/limits.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { FlippedPicker } from '../panels/flipped-picker.tsx';
import { TurnNews } from '../panels/turn-brief.tsx';

/** V-32 */
function LateStart({ hero }: { hero: Hero }): JSX.Element | null {
  const model = useModel();
  const [cards, setCards] = useState<string[]>([]);
  if (hero.lateStart > 0)
    return <p class="costly-text">{words.ready.startsLate(hero.lateStart)}</p>;
  if (hero.flipped.length === 0) return null;
  return (
    <>
      <small>{words.ready.lateStartHelp(LATE_START_SECONDS)}</small>
      <FlippedPicker hero={hero} picked={cards} most={2} onChange={setCards} />
      {cards.length > 0 && (
        <Button class="costly" {...model.offer({ type: 'lateStart', cards })}>
          {words.ready.startLate(cards.length * LATE_START_SECONDS)}
        </Button>
      )}
    </>
  );
}

export function ReadyPrompt({
  hero,
  prompt,
}: {
  hero: Hero;
  prompt: Prompt<'ready'>;
}): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <>
      <h1>{words.ready.title(board.turn, board.seconds + effect(board, 'seconds'))}</h1>
      <TurnNews />
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {words.ready.ready}
      </Button>
      <LateStart hero={hero} />
    </>
  );
}
