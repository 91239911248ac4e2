import { words } from '#client/wording/virus.ts';
import { distinct } from '#shared/lists.ts';
import type { Cell } from '#shared/virus/grid.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import type { PoolFigure } from '#shared/virus/vocabulary.ts';
import type { Model } from '../model.ts';
import { placeOf } from '../wording/places.ts';
import type { Target } from './target.ts';

export type Placing = PoolFigure | 'move';

export function answer(model: Model, prompt: Prompt, option: number, flip?: string): void {
  model.send({ type: 'answer', prompt: prompt.id, option, flip });
}

/** What an option of a creature-placing prompt does: place a figure, or move a group (V-57). */
export function placingOf(option: object | undefined): Placing {
  return (option as { figure?: PoolFigure } | undefined)?.figure ?? 'move';
}

export function chosenPlacing(model: Model, prompt: Prompt): Placing {
  return model.placing.value ?? placingOf(prompt.options[prompt.suggested]);
}

/** It only shows where the room goes: the panel asks which way. */
function newRoomTarget(model: Model, { kind, about: { cell } }: Prompt<'turnRoom'>): Target {
  return {
    cell,
    label: words.targets.choose(kind, false, placeOf(model.board.value, cell)),
    selected: true,
    tag: words.bossGo.newRoom,
    tap: () => model.refuse(words.variantPrompts.pickAWay),
  };
}

/** The options of a prompt that are places, as targets on the map. */
export function promptTargets(model: Model, prompt: Prompt): Target[] {
  if (prompt.kind === 'turnRoom') return [newRoomTarget(model, prompt)];
  const placing = chosenPlacing(model, prompt);
  const options: readonly { cell?: Cell }[] = prompt.options as { cell?: Cell }[];
  const isSuggested = placing === placingOf(prompt.options[prompt.suggested]);
  const targets = options.flatMap((option, index) => {
    const { cell } = option;
    if (!cell || placingOf(option) !== placing) return [];
    const selected = cell === options[prompt.suggested]?.cell;
    const figure = selected && placing !== 'move' ? placing : undefined;
    return {
      cell,
      label: words.targets.choose(
        prompt.kind,
        placing === 'move',
        placeOf(model.board.value, cell),
      ),
      selected,
      tag: selected ? words.targets.suggested : undefined,
      ghost: figure && { figure, boss: prompt.kind === 'exitBoss' },
      tap: () => answer(model, prompt, isSuggested && selected ? prompt.suggested : index),
    };
  });
  // A multicolour room is offered once for each colour that it could pay for.
  return distinct(targets, ({ cell }) => cell);
}
