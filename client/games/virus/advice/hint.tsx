import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon, PricedButton } from '#client/kit/controls/controls.tsx';
import { perModel } from '#client/kit/model.ts';
import type { Hint } from '#shared/games/virus/ai/hint.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { ICONS } from '../art/icons.ts';
import { commandsOf } from '../controls/commands.ts';
import { type Model, useModel } from '../model.ts';
import { hintText } from './hint-text.ts';
import { hintWords } from './words.ts';

/** The last hint asked for, and the board that it was for. */
const askedHintOf = perModel((_: Model) =>
  signal<{ board: Board; hint: Hint | undefined } | undefined>(undefined),
);

const hasMarkedOf = perModel((_: Model) => signal(false));

/** The daily board says who had hints, so the server is told before the first is shown. */
function wouldMarkScore(model: Model): boolean {
  return model.feed.table.value?.deal?.day !== undefined && !hasMarkedOf(model).value;
}

/** A hint holds only until the board changes. */
export function standingHint(model: Model): { hint: Hint | undefined } | undefined {
  const asked = askedHintOf(model).value;
  return asked?.board === model.board.value ? asked : undefined;
}

/** The bots' planner is loaded only for a player who asks for it. */
async function toggleHint(model: Model): Promise<void> {
  const { hintFor } = await import('#shared/games/virus/ai/hint.ts');
  if (wouldMarkScore(model)) {
    if (!(await model.feed.request({ type: 'hint' }))) return;
    hasMarkedOf(model).value = true;
  }
  const [board, view] = [model.board.value, model.view.value];
  const hint =
    view && hintFor(board, { ...view, prompt: model.prompt.value }, model.feed.gameTime());
  askedHintOf(model).value = standingHint(model) ? undefined : { board, hint };
}

export function HintButton(): JSX.Element | null {
  const model = useModel();
  const { heroes, training, ending } = model.board.value;
  const isLoneHero = heroes.length === 1 && !model.bossPlayer.value;
  if (!isLoneHero || training || ending || model.feed.viewMode !== 'playing') return null;
  const ask = (): void =>
    void toggleHint(model).catch(() => commandsOf(model).refuse(hintWords.unloaded));
  return (
    <PricedButton
      small
      price={wouldMarkScore(model) && hintWords.marksScore}
      class="square"
      label={hintWords.ask}
      keys="I"
      pressed={Boolean(standingHint(model))}
      onClick={ask}
    >
      <Icon outline={ICONS.hint} />
    </PricedButton>
  );
}

export function HintPanel(): JSX.Element | null {
  const model = useModel();
  const [standing, hero] = [standingHint(model), model.hero.value];
  if (!standing || !hero) return null;
  const { hint } = standing;
  const [step, why] = hint
    ? hintText(model.board.value, hero, hint, model.prompt.value)
    : [hintWords.none];
  return (
    <section class="panel coach row" aria-label={hintWords.title}>
      <p class="grow" role="alert">
        <strong>{step}</strong> <small>{why}</small>
      </p>
      {hint && (
        <Button class="inviting" keys="Y" {...commandsOf(model).offer(hint.command)}>
          {hintWords.take}
        </Button>
      )}
    </section>
  );
}
