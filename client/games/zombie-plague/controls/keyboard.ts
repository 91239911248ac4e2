import { pressShortcut } from '#client/kit/controls/shortcuts.ts';
import { ARROWS } from '#client/map/arrow-keys.ts';
import type { Figure } from '#shared/games/zombie-plague/board.ts';
import type { Command, Step } from '#shared/games/zombie-plague/commands.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';
import {
  type Direction,
  LEFT_OF,
  OPPOSITE,
  squareBeyond,
} from '#shared/games/zombie-plague/map/grid.ts';
import { playheadOf } from '../effects/playhead.ts';
import type { Model } from '../model.ts';
import { poseOf } from '../plans/plan.ts';
import { steeringOf } from '../plans/steering.ts';
import { commandsOf } from './commands.ts';
import { selectionOf } from './selection.ts';
import { isShown } from './spots.ts';
import { tapSpot } from './taps.ts';
import { targetsOf } from './targets.ts';

const MIDDLE = 'I8';

/** An arrow names a direction on the map, and not a side of the figure. */
function stepToward(figure: Figure, direction: Direction): Step {
  if (figure.square === CAR && (direction === 'east' || direction === 'west')) return direction;
  if (direction === figure.facing) return 'forward';
  if (direction === OPPOSITE[figure.facing] && isHuman(figure)) return 'back';
  return direction === LEFT_OF[figure.facing] ? 'left' : 'right';
}

function moveCursor(model: Model, direction: Direction): void {
  const board = model.board.value;
  const starts = [
    selectionOf(model).cursor.value,
    steeringOf(model).figure.value?.square,
    targetsOf(model)[0]?.spot,
  ];
  const from = starts.find((spot) => spot !== undefined && isShown(board, spot)) ?? MIDDLE;
  const next = squareBeyond(from, direction);
  // One more step crosses the gap between the plot and the cellar.
  const to = [next, squareBeyond(next, direction)].find((one) => isShown(board, one)) ?? from;
  selectionOf(model).picked.value = undefined;
  selectionOf(model).point(to);
}

function pressArrow(model: Model, direction: Direction, { shiftKey, repeat }: KeyboardEvent): void {
  const [figure, selection] = [steeringOf(model).figure.value, selectionOf(model).picked.value];
  if (!shiftKey && selection && selectionOf(model).plan.value) {
    const choice = selectionOf(model).plans.value.findIndex(
      (plan) => poseOf(plan).facing === direction,
    );
    if (choice >= 0) selectionOf(model).select(selection.spot, choice);
  } else if (shiftKey || !figure) moveCursor(model, direction);
  // A held key must not spend point after point.
  else if (!repeat) {
    const move: Command = {
      type: 'move',
      figure: figure.id,
      steps: [stepToward(figure, direction)],
    };
    const reason = commandsOf(model).whyNot(move);
    if (reason) commandsOf(model).refuse(reason);
    else commandsOf(model).send(move);
  }
}

/** The map's own keys. Every other is a button's shortcut. Says whether the key meant anything. */
export function handleKey(model: Model, event: KeyboardEvent): boolean {
  const [{ key }, cursor] = [event, selectionOf(model).cursor.value];
  const direction = ARROWS[key];
  if (direction) pressArrow(model, direction, event);
  else if (event.repeat) return false;
  else if (key === 'Escape') selectionOf(model).cancel();
  else if (key === ' ') playheadOf(model).skip();
  else if (key === 'Enter' && cursor && !selectionOf(model).plan.value) tapSpot(model, cursor);
  else return pressShortcut(event);
  return true;
}
