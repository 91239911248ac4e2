import type { Point } from '#client/stage/camera.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { isHuman, zombieAt } from '#shared/zombie-plague/figures.ts';
import { unfinishedZombie } from '#shared/zombie-plague/horde/instinct.ts';
import type { Model } from '../model.ts';
import { carryOut } from '../plans/carrying-out.ts';
import type { Spot } from '../plans/plan.ts';
import { plansFor } from '../plans/plans-for.ts';
import { spotUnder, squareUnder } from './spots.ts';

export function chooseZombie(model: Model, id: string): void {
  const begun = unfinishedZombie(model.board.value);
  model.cancel();
  if (begun)
    model.refuse(words.actions.finishFirst(model.cast.value.figure(begun.id)), begun.square);
  else model.chosenZombie.value = id;
}

/** The first tap shows a plan, and a second in the same place carries it out. */
export function tapSpot(model: Model, spot: Spot): void {
  const board = model.board.value;
  const zombie = zombieAt(board, spot);
  const answer = { type: 'answer', choice: spot } as const;
  if (model.prompt.value?.kind === 'carSquare' && !model.whyNot(answer)) model.send(answer);
  else if (model.plan.value && model.selection.value?.spot === spot) carryOut(model);
  else if (model.isMoving.value && zombie?.points && zombie.id !== model.figure.value?.id)
    chooseZombie(model, zombie.id);
  else {
    const plans = plansFor(model, spot);
    model.inspected.value = spot;
    if (typeof plans === 'string') {
      model.selection.value = undefined;
      model.refuse(plans, spot);
    } else if (plans.length > 0) model.select(spot);
  }
}

/** Zombies do nothing to doors, so to their player a doorway is only the square that it is on. */
export function spotFor(model: Model, point: Point): Spot | undefined {
  const figure = model.figure.value;
  const wantsSquare = model.isMoving.value && !(figure && isHuman(figure));
  return (wantsSquare ? squareUnder : spotUnder)(model.board.value, point);
}

export function tapMap(model: Model, point: Point): void {
  // A tap is meant for the board as it stands, so the picture must catch up with that.
  if (model.isMoving.value) model.show.timeline.skip();
  const spot = spotFor(model, point);
  if (spot === undefined) model.cancel();
  else tapSpot(model, spot);
}
