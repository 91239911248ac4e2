import type { Command, Step } from '#shared/games/zombie-plague/commands.ts';
import { type Direction, OPPOSITE } from '#shared/games/zombie-plague/map/grid.ts';
import { ICONS } from '../art/icons.ts';
import type { Model } from '../model.ts';
import { steeringOf } from '../plans/steering.ts';
import { figuresWithPoints } from '../turn/turns.ts';
import { commandsOf } from './commands.ts';
import { selectionOf } from './selection.ts';
import { actionWords } from './words.ts';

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

const { names } = actionWords;

/** The props of a button that sends a command for the figure that is being steered. */
export function offerFor(model: Model, command: (figure: string) => Command) {
  const offer = commandsOf(model).offer(command(steeringOf(model).figure.value?.id ?? ''));
  const lacksZombie =
    model.isMoving.value &&
    model.board.value.phase === 'zombies' &&
    !steeringOf(model).figure.value;
  return lacksZombie ? { ...offer, whyNot: actionWords.chooseZombie } : offer;
}

export function stepAction(model: Model, step: Step): Action {
  const facing = steeringOf(model).figure.value?.facing ?? 'north';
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

export function closingActions(model: Model): Action[] {
  const offer = commandsOf(model).offer({ type: 'endTurn' });
  const isSpent = figuresWithPoints(model.board.value).length === 0;
  const pressed = selectionOf(model).drawer.value?.kind === 'endTurn';
  const ask = (): void => selectionOf(model).open({ kind: 'endTurn' });
  const ending = { ...offer, onClick: isSpent || pressed ? offer.onClick : ask };
  const tone = isSpent && !ending.whyNot ? 'primary' : '';
  return [
    { said: names.undo, icon: ICONS.undo, keys: 'U', ...commandsOf(model).offer({ type: 'undo' }) },
    { said: names.endTurn, icon: ICONS.done, keys: 'E', endsTurn: true, tone, ...ending },
  ];
}
