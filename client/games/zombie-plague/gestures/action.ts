import { words } from '#client/wording/zombie-plague.ts';
import type { Command, Step } from '#shared/zombie-plague/commands.ts';
import { type Direction, OPPOSITE } from '#shared/zombie-plague/grid.ts';
import { ICONS } from '../art/icons.ts';
import type { Model } from '../model.ts';

/** One button of the pad. */
export interface Action {
  said: readonly [name: string, hint: string];
  icon?: string;
  arrow?: Direction;
  keys?: string;
  /** Its class in the style sheet. */
  tone?: string;
  endsTurn?: boolean;
  pressed?: boolean;
  whyNot?: string;
  onClick(): void;
}

const { names } = words.actions;

/** The props of a button that sends a command for the figure that is being steered. */
export function offerFor(model: Model, command: (figure: string) => Command) {
  const offer = model.offer(command(model.figure.value?.id ?? ''));
  const lacksZombie =
    model.isMoving.value && model.board.value.phase === 'zombies' && !model.figure.value;
  return lacksZombie ? { ...offer, whyNot: words.actions.chooseZombie } : offer;
}

export function stepAction(model: Model, step: Step): Action {
  const facing = model.figure.value?.facing ?? 'north';
  const looks: Record<Step, Pick<Action, 'icon' | 'arrow' | 'keys'>> = {
    left: { icon: ICONS.left },
    right: { icon: ICONS.right },
    cellar: { icon: ICONS.stairs, keys: 'G' },
    forward: { arrow: facing },
    back: { arrow: OPPOSITE[facing] },
    east: { arrow: 'east' },
    west: { arrow: 'west' },
  };
  const offer = offerFor(model, (figure) => ({ type: 'move', figure, steps: [step] }));
  return { said: names[step], ...looks[step], ...offer };
}

export function closingActions(model: Model, isSpent: boolean): Action[] {
  const ending = model.offer({ type: 'endTurn' });
  const tone = isSpent && !ending.whyNot ? 'primary' : '';
  return [
    { said: names.undo, icon: ICONS.undo, keys: 'U', ...model.offer({ type: 'undo' }) },
    { said: names.endTurn, icon: ICONS.done, keys: 'E', endsTurn: true, tone, ...ending },
  ];
}
