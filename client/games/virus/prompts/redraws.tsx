import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { candidateRooms, contradiction } from '#shared/virus/clues.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { ICONS } from '../art/icons.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { BossFace, ClueFace, EventFace } from '../panels/faces.tsx';
import { matchesText } from '../panels/mission.tsx';
import { HoldButton } from '../spy/hold-button.tsx';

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
        keys={fatal ? undefined : 'Enter'}
        onClick={() => answer(model, prompt, prompt.suggested)}
      >
        {fatal ? words.redraws.keepAndDie : words.redraws.keep}
      </Button>
      <Button
        class={`tall ${fatal ? 'primary' : ''}`}
        keys="V"
        onClick={() => answer(model, prompt, redraw, model.flip())}
      >
        <span>
          <Icon outline={ICONS.advantage} /> {words.redraws.redraw}
        </span>
        <small>{words.redraws.price}</small>
      </Button>
    </div>
  );
}

export function EventPrompt({ prompt }: { prompt: Prompt<'event'> }): JSX.Element {
  return (
    <>
      <h1>{words.redraws.event}</h1>
      <EventFace event={prompt.about.card} />
      <KeepOrRedraw prompt={prompt} />
    </>
  );
}

function DrawnClue({ clue }: { clue: number }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const clashing = contradiction(board.clues, clue).length > 0;
  const matches = candidateRooms(board, model.cluesInPlay.value).length;
  const verdict = clashing
    ? words.redraws.contradicts
    : matchesText(board, model.cluesInPlay.value);
  return (
    <ClueFace clue={clue}>
      {!board.training && <p class={matches === 1 ? 'good-text' : ''}>{verdict}</p>}
    </ClueFace>
  );
}

export function CluePrompt({ prompt }: { prompt: Prompt<'clue'> }): JSX.Element {
  const model = useModel();
  const { spyMode } = model.board.value;
  return (
    <>
      <h1>{spyMode ? words.redraws.secretClue : words.redraws.clue}</h1>
      <div class={spyMode ? 'hidden-clue' : ''} aria-live="polite">
        {model.showsDrawnClue.value ? (
          <DrawnClue clue={prompt.about.clue} />
        ) : (
          <Icon outline={ICONS.lab} />
        )}
      </div>
      {spyMode && <HoldButton peek="drawnClue">{words.redraws.holdToRead}</HoldButton>}
      <KeepOrRedraw prompt={prompt} />
    </>
  );
}

export function BossPrompt({ prompt }: { prompt: Prompt<'boss'> }): JSX.Element {
  const creature = useModel().board.value.creatures[prompt.about.creature];
  return (
    <>
      <h1 class="enemy-text">{words.redraws.boss}</h1>
      {creature && <BossFace boss={creature} />}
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
      <h1 class="enemy-text">{words.redraws.deepWound}</h1>
      <p>{words.redraws.deepWoundHelp}</p>
      <KeepOrRedraw prompt={prompt} fatal={healthOf(hero) === 1} />
    </>
  );
}
