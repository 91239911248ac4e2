import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import type { Hero } from '#shared/virus/board.ts';
import { candidateRooms, contradiction } from '#shared/virus/clues.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { ICONS } from '../art/icons.ts';
import { Foe } from '../combat/foes.tsx';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { Clues, matchesText } from '../panels/mission.tsx';
import { EventFace } from './event-card.tsx';

interface KeepOrRedrawProps {
  prompt: Prompt<'event' | 'clue' | 'boss' | 'deepWound'>;
  /** Keeping the card would kill the hero. */
  fatal?: boolean;
}

/** V-30 */
function KeepOrRedraw({ prompt, fatal }: KeepOrRedrawProps): JSX.Element {
  const model = useModel();
  const redraw = prompt.options.findIndex((option) => option.redraw);
  return (
    <div class="row even">
      <Button
        class={fatal ? 'costly' : 'primary'}
        onClick={() => answer(model, prompt, prompt.suggested)}
      >
        {fatal ? 'Keep it, and die' : 'Keep it'}
      </Button>
      <Button
        class={`tall ${fatal ? 'primary' : ''}`}
        onClick={() => answer(model, prompt, redraw, model.flip())}
      >
        <span>
          <Icon outline={ICONS.advantage} /> Redraw
        </span>
        <small>Flips a card</small>
      </Button>
    </div>
  );
}

export function EventPrompt({ prompt }: { prompt: Prompt<'event'> }): JSX.Element {
  return (
    <>
      <h1>This turn’s event</h1>
      <EventFace event={prompt.about.card} />
      <KeepOrRedraw prompt={prompt} />
    </>
  );
}

export function CluePrompt({ prompt }: { prompt: Prompt<'clue'> }): JSX.Element {
  const board = useModel().board.value;
  const { clue } = prompt.about;
  const clashing = contradiction(board.clues, clue).length > 0;
  const matches = candidateRooms(board, [...board.clues, clue]).length;
  return (
    <>
      <h1>A clue</h1>
      <div class="face lab">
        <Icon outline={ICONS.lab} />
        <strong>The antidote’s room…</strong>
        <Clues board={board} clues={[clue]} />
      </div>
      <p class={matches === 1 ? 'good-text' : ''}>
        {clashing
          ? 'It contradicts clues you have: keep it, and they go too.'
          : matchesText(matches)}
      </p>
      <KeepOrRedraw prompt={prompt} />
    </>
  );
}

export function BossPrompt({ prompt }: { prompt: Prompt<'boss'> }): JSX.Element {
  const creature = useModel().board.value.creatures[prompt.about.creature];
  return (
    <>
      <h1 class="enemy-text">The Boss is revealed</h1>
      <ul>{creature && <Foe creature={creature} />}</ul>
      <KeepOrRedraw prompt={prompt} />
    </>
  );
}

export function DeepWoundPrompt({
  hero,
  prompt,
}: {
  hero: Hero;
  prompt: Prompt<'deepWound'>;
}): JSX.Element {
  return (
    <>
      <h1 class="enemy-text">A deep wound</h1>
      <p>
        It bleeds: one more wound now, and at every turn’s end until a First Aid room treats it. A
        redrawn wound is seldom deep.
      </p>
      <KeepOrRedraw prompt={prompt} fatal={healthOf(hero) === 1} />
    </>
  );
}
