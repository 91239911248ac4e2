import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { candidateRooms, contradiction } from '#shared/games/virus/clues/clues.ts';
import { bleedingFrom } from '#shared/games/virus/heroes/bleeding.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { isFirstGame, ShowAll } from '../advice/first-game.tsx';
import { firstGameWords } from '../advice/words.ts';
import { BossFace, ClueFace, EventFace } from '../art/card-faces.tsx';
import { ICONS } from '../art/icons.ts';
import { HoldButton } from '../clues/hold-button.tsx';
import { matchesText } from '../clues/matches.ts';
import { cluesOf } from '../clues/shown-clues.ts';
import { flipChoiceOf } from '../economy/flip-choice.ts';
import { useModel } from '../model.ts';
import { redrawWords } from './redraw-words.ts';
import { answer } from './targets.ts';

interface KeepOrRedrawProps {
  prompt: Prompt<'event' | 'clue' | 'boss' | 'deepWound'>;
  /** Keeping the card would kill the hero. */
  fatal?: boolean;
  /** A newcomer is not offered the redraw, but for one tap more. */
  needless?: boolean;
}

/** V-30 */
function KeepOrRedraw({ prompt, fatal, needless }: KeepOrRedrawProps): JSX.Element {
  const model = useModel();
  const redraw = prompt.options.findIndex((option) => option.redraw);
  return (
    <div class="row even">
      <Button
        class={fatal ? 'costly' : 'primary'}
        keys={fatal ? undefined : 'Enter'}
        onClick={() => answer(model, prompt, prompt.suggested)}
      >
        {fatal ? redrawWords.keepAndDie : redrawWords.keep}
      </Button>
      {needless ? (
        <ShowAll>{firstGameWords.advantages}</ShowAll>
      ) : (
        <Button
          class={`tall ${fatal ? 'primary' : ''}`}
          keys="V"
          onClick={() => answer(model, prompt, redraw, flipChoiceOf(model).cardToPay())}
        >
          <span>
            <Icon outline={ICONS.advantage} /> {redrawWords.redraw}
          </span>
          <small>{redrawWords.price}</small>{' '}
        </Button>
      )}
    </div>
  );
}

export function EventPrompt({ prompt }: { prompt: Prompt<'event'> }): JSX.Element {
  const model = useModel();
  const [isNew, { card }] = [isFirstGame(model), prompt.about];
  return (
    <>
      <h1>{redrawWords.event}</h1>
      {isNew && model.board.value.heroes.length > 1 && <small>{firstGameWords.lead}</small>}
      <EventFace event={card} />
      {isNew && card.tone === 'bad' && <small>{firstGameWords.redraw}</small>}
      <KeepOrRedraw prompt={prompt} needless={isNew && card.tone !== 'bad'} />
    </>
  );
}

function DrawnClue({ clue }: { clue: number }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const clashing = contradiction(board.clues, clue).length > 0;
  const matches = candidateRooms(board, cluesOf(model).inPlay.value).length;
  const verdict = clashing
    ? redrawWords.contradicts
    : matchesText(board, cluesOf(model).inPlay.value);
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
      <h1>{spyMode ? redrawWords.secretClue : redrawWords.clue}</h1>
      <div class={spyMode ? 'hidden-clue' : ''} aria-live="polite">
        {cluesOf(model).showsDrawn.value ? (
          <DrawnClue clue={prompt.about.clue} />
        ) : (
          <Icon outline={ICONS.lab} />
        )}
      </div>
      {spyMode && <HoldButton peek="drawnClue">{redrawWords.holdToRead}</HoldButton>}
      <KeepOrRedraw prompt={prompt} />
    </>
  );
}

export function BossPrompt({ prompt }: { prompt: Prompt<'boss'> }): JSX.Element {
  const creature = useModel().board.value.creatures[prompt.about.creature];
  return (
    <>
      <h1 class="enemy-text">{redrawWords.boss}</h1>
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
  const bleeding = bleedingFrom(useModel().board.value, hero, prompt.about.wound);
  return (
    <>
      <h1 class="enemy-text">{redrawWords.deepWound}</h1>
      <p>{redrawWords.bleeding(bleeding)}</p>
      <KeepOrRedraw prompt={prompt} fatal={bleeding.fatal} />
    </>
  );
}
