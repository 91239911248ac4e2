import { pressShortcut } from '#client/app/shortcuts.ts';
import type { Figure } from '#shared/zombie-plague/board.ts';
import type { Command, Step } from '#shared/zombie-plague/commands.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { isHuman } from '#shared/zombie-plague/figures.ts';
import { type Direction, LEFT_OF, OPPOSITE, squareBeyond } from '#shared/zombie-plague/grid.ts';
import type { Model } from '../model.ts';
import { poseOf } from '../plans/plan.ts';
import { isShown } from './spots.ts';
import { tapSpot } from './taps.ts';
import { targetsOf } from './targets.ts';

const ARROWS: Record<string, Direction> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};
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
  const starts = [model.cursor.value, model.figure.value?.square, targetsOf(model)[0]?.spot];
  const from = starts.find((spot) => spot !== undefined && isShown(board, spot)) ?? MIDDLE;
  const next = squareBeyond(from, direction);
  // One more step crosses the gap between the plot and the cellar.
  const to = [next, squareBeyond(next, direction)].find((one) => isShown(board, one)) ?? from;
  model.selection.value = undefined;
  model.point(to);
}

function pressArrow(model: Model, direction: Direction, { shiftKey, repeat }: KeyboardEvent): void {
  const [figure, selection] = [model.figure.value, model.selection.value];
  if (!shiftKey && selection && model.plan.value) {
    const choice = model.plans.value.findIndex((plan) => poseOf(plan).facing === direction);
    if (choice >= 0) model.select(selection.spot, choice);
  } else if (shiftKey || !figure) moveCursor(model, direction);
  // A held key must not spend point after point.
  else if (!repeat) {
    const move: Command = {
      type: 'move',
      figure: figure.id,
      steps: [stepToward(figure, direction)],
    };
    const reason = model.whyNot(move);
    if (reason) model.refuse(reason);
    else model.send(move);
  }
}

/** The map's own keys. Every other is a button's shortcut. Says whether the key meant anything. */
export function obeyKey(model: Model, event: KeyboardEvent): boolean {
  const [{ key }, cursor] = [event, model.cursor.value];
  const direction = ARROWS[key];
  if (direction) pressArrow(model, direction, event);
  else if (event.repeat) return false;
  else if (key === 'Escape') model.cancel();
  else if (key === ' ') model.show.timeline.skip();
  else if (key === 'Enter' && cursor && !model.plan.value) tapSpot(model, cursor);
  else return pressShortcut(key);
  return true;
}
