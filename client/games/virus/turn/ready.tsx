import type { JSX } from 'preact';
import { useUnsent } from '#client/kit/commands/unsent-choice.ts';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { LATE_START_SECONDS } from '#shared/games/virus/limits.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { effect } from '#shared/games/virus/turn/effects.ts';
import { playsQuickly } from '#shared/games/virus/turn/quick-play.ts';
import { commandsOf } from '../controls/commands.ts';
import { FlippedPicker } from '../economy/flipped-picker.tsx';
import { useModel } from '../model.ts';
import { answer } from '../prompts/targets.ts';
import { DeckWarning } from './deck-warning.tsx';
import { readyWords } from './ready-words.ts';
import { RecapList } from './recap-panel.tsx';
import { QuickPlaySwitch } from './standing-orders.tsx';
import { TurnNews } from './turn-brief.tsx';

/** V-32 */
function LateStart({ hero }: { hero: Hero }): JSX.Element | null {
  const model = useModel();
  const [cards, setCards] = useUnsent<string[]>(
    model.feed,
    'late start',
    model.board.value.turn,
    [],
  );
  if (hero.lateStart > 0) return <p class="costly-text">{readyWords.startsLate(hero.lateStart)}</p>;
  if (hero.flipped.length === 0) return null;
  return (
    <>
      <small>{readyWords.lateStartHelp(LATE_START_SECONDS)}</small>
      <FlippedPicker hero={hero} picked={cards} most={2} onChange={setCards} />
      {cards.length > 0 && (
        <Button class="costly" {...commandsOf(model).offer({ type: 'lateStart', cards })}>
          {readyWords.startLate(cards.length * LATE_START_SECONDS)}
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
      <h1>{readyWords.title(board.turn, board.seconds + effect(board, 'seconds'))}</h1>
      <TurnNews />
      {board.turn > 1 && playsQuickly(board, hero.seat) && <RecapList since="turnBegan" />}
      <DeckWarning />
      <div class="row go-on">
        <QuickPlaySwitch hero={hero} />
        <Button
          class="primary grow"
          keys="Enter"
          onClick={() => answer(model, prompt, prompt.suggested)}
        >
          {readyWords.ready}
        </Button>
      </div>
      <LateStart hero={hero} />
    </>
  );
}
