import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hint } from '#shared/virus/judgement/hint.ts';
import { ICONS } from '../art/icons.ts';
import { type Model, useModel } from '../model.ts';
import { hintText } from '../wording/hints.ts';

/** A hint holds only until the board changes. */
export function standingHint({ asked, board }: Model): { hint: Hint | undefined } | undefined {
  return asked.value?.board === board.value ? asked.value : undefined;
}

/** The bots' judgement is loaded only for a player who asks for it. */
async function toggleHint(model: Model): Promise<void> {
  const { hintFor } = await import('#shared/virus/judgement/hint.ts');
  const [board, view] = [model.board.value, model.view.value];
  const hint =
    view && hintFor(board, { ...view, prompt: model.prompt.value }, model.feed.gameTime());
  model.asked.value = standingHint(model) ? undefined : { board, hint };
}

export function HintButton(): JSX.Element | null {
  const model = useModel();
  const { heroes, training, ending } = model.board.value;
  const isLoneHero = heroes.length === 1 && !model.bossPlayer.value;
  if (!isLoneHero || training || ending || model.feed.stance !== 'playing') return null;
  const ask = (): void => void toggleHint(model).catch(() => model.refuse(words.hints.unloaded));
  return (
    <Button
      class="square"
      label={words.hints.ask}
      keys="I"
      pressed={Boolean(standingHint(model))}
      onClick={ask}
    >
      <Icon outline={ICONS.hint} />
    </Button>
  );
}

export function HintPanel(): JSX.Element | null {
  const model = useModel();
  const [standing, hero] = [standingHint(model), model.hero.value];
  if (!standing || !hero) return null;
  const { hint } = standing;
  const [step, why] = hint
    ? hintText(model.board.value, hero, hint, model.prompt.value)
    : [words.hints.none];
  return (
    <section class="panel coach row" aria-label={words.hints.title}>
      <p class="grow" role="alert">
        <strong>{step}</strong> <small>{why}</small>
      </p>
      {hint && (
        <Button class="inviting" keys="Y" {...model.offer(hint.command)}>
          {words.hints.take}
        </Button>
      )}
    </section>
  );
}
