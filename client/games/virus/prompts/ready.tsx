import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
import type { Hero } from '#shared/virus/board.ts';
import { effect } from '#shared/virus/effects.ts';
import { marksNeeded } from '#shared/virus/labs.ts';
import { LATE_START_SECONDS } from '#shared/virus/limits.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { EventFace } from '../panels/faces.tsx';
import { FlippedPicker } from '../panels/flipped-picker.tsx';

/** The clock is short and the first turn the busiest, so the essentials come before it. */
function FirstTurn(): JSX.Element {
  const board = useModel().board.value;
  return (
    <ul class="tips">
      {board.spyMode && (
        <li>
          <b>One of you may be a spy.</b> Hold the purple button to see your role.
        </li>
      )}
      <li>
        <b>Move:</b> tap a lit room. <b>Explore:</b> tap a dashed cell, then a card.
      </li>
      <li>Each action costs a cube, and you get only 3 back a turn. You may keep some.</li>
      <li>Each coloured room that you leave cubes in breeds a creature.</li>
      <li>Rooms of one colour laid together pay more.</li>
      <li>
        Head for the Exits, and join {marksNeeded(board)} purple Lab corners for a clue. Those cards
        come with your refills.
      </li>
    </ul>
  );
}

/** V-32 */
function LateStart({ hero }: { hero: Hero }): JSX.Element | null {
  const model = useModel();
  const [cards, setCards] = useState<string[]>([]);
  if (hero.lateStart > 0) return <p class="costly-text">You will start {hero.lateStart} s late.</p>;
  if (hero.flipped.length === 0) return null;
  return (
    <>
      <small>
        Start {LATE_START_SECONDS} s late for each flipped card you turn face up, two at most:
      </small>
      <FlippedPicker hero={hero} picked={cards} most={2} onChange={setCards} />
      {cards.length > 0 && (
        <Button class="costly" {...model.offer({ type: 'lateStart', cards })}>
          Start {cards.length * LATE_START_SECONDS} s late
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
      <h1>
        Turn {board.turn}: {board.seconds + effect(board, 'seconds')} seconds
      </h1>
      {board.event ? <EventFace event={board.event} /> : !board.training && <FirstTurn />}
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        Ready
      </Button>
      <LateStart hero={hero} />
    </>
  );
}
