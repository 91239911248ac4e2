import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import type { PoolFigure } from '#shared/games/virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import type { Target } from '../controls/target.ts';
import { targetWords } from '../controls/target-words.ts';
import { placeOf } from '../map/descriptions.ts';
import type { Model } from '../model.ts';
import { bossTurnWords } from '../variants/boss/words.ts';
import { variantWords } from '../variants/words.ts';

export type Placing = PoolFigure | 'move';

export function answer(model: Model, prompt: Prompt, option: number, flip?: string): void {
  commandsOf(model).send({ type: 'answer', prompt: prompt.id, option, flip });
}

/** What an option of a creature-placing prompt does: place a figure, or move a group (V-57). */
export function placingOf(option: object | undefined): Placing {
  return (option as { figure?: PoolFigure } | undefined)?.figure ?? 'move';
}

export function chosenPlacing(model: Model, prompt: Prompt): Placing {
  return selectionOf(model).placing.value ?? placingOf(prompt.options[prompt.suggested]);
}

/** It only shows where the room goes: the panel asks which way. */
function newRoomTarget(model: Model, { kind, about: { cell } }: Prompt<'turnRoom'>): Target {
  return {
    cell,
    label: targetWords.choose(kind, false, placeOf(model.board.value, cell)),
    selected: true,
    tag: bossTurnWords.newRoom,
    tap: () => commandsOf(model).refuse(variantWords.pickAWay),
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
      label: targetWords.choose(prompt.kind, placing === 'move', placeOf(model.board.value, cell)),
      selected,
      tag: selected ? targetWords.suggested : undefined,
      ghost: figure && { figure, boss: prompt.kind === 'exitBoss' },
      tap: () => answer(model, prompt, isSuggested && selected ? prompt.suggested : index),
    };
  });
  // A multicolour room is offered once for each colour that it could pay for.
  return distinct(targets, ({ cell }) => cell);
}
