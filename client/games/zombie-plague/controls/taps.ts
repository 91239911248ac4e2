import type { Point } from '#client/map/camera.ts';
import { isHuman, zombieAt } from '#shared/games/zombie-plague/figures.ts';
import { unfinishedZombie } from '#shared/games/zombie-plague/horde/zombie-steps.ts';
import { playheadOf } from '../effects/playhead.ts';
import type { Model } from '../model.ts';
import { carryOut } from '../plans/carrying-out.ts';
import type { Spot } from '../plans/plan.ts';
import { plansFor } from '../plans/plans-for.ts';
import { steeringOf } from '../plans/steering.ts';
import { commandsOf } from './commands.ts';
import { selectionOf } from './selection.ts';
import { spotUnder, squareUnder } from './spots.ts';
import { actionWords } from './words.ts';

export function chooseZombie(model: Model, id: string): void {
  const begun = unfinishedZombie(model.board.value);
  selectionOf(model).cancel();
  if (begun)
    commandsOf(model).refuse(
      actionWords.finishFirst(model.names.value.figure(begun.id)),
      begun.square,
    );
  else steeringOf(model).chosenZombie.value = id;
}

/** The first tap shows a plan, and a second in the same place carries it out. */
export function tapSpot(model: Model, spot: Spot): void {
  const board = model.board.value;
  const zombie = zombieAt(board, spot);
  const answer = { type: 'answer', choice: spot } as const;
  if (selectionOf(model).pinging.value) {
    selectionOf(model).pinging.value = false;
    commandsOf(model).send({ type: 'call', call: 'here', square: spot });
  } else if (model.prompt.value?.kind === 'carSquare' && !commandsOf(model).whyNot(answer))
    commandsOf(model).send(answer);
  else if (selectionOf(model).plan.value && selectionOf(model).picked.value?.spot === spot)
    carryOut(model);
  else if (
    model.isMoving.value &&
    zombie?.points &&
    zombie.id !== steeringOf(model).figure.value?.id
  )
    chooseZombie(model, zombie.id);
  else {
    const plans = plansFor(model, spot);
    selectionOf(model).inspected.value = spot;
    if (typeof plans === 'string') {
      selectionOf(model).picked.value = undefined;
      commandsOf(model).refuse(plans, spot);
    } else if (plans.length > 0) selectionOf(model).select(spot);
  }
}

/** Zombies do nothing to doors, so to their player a doorway is only the square that it is on. */
export function spotFor(model: Model, point: Point): Spot | undefined {
  const figure = steeringOf(model).figure.value;
  const wantsSquare =
    selectionOf(model).pinging.value || (model.isMoving.value && !(figure && isHuman(figure)));
  return (wantsSquare ? squareUnder : spotUnder)(model.board.value, point);
}

export function tapMap(model: Model, point: Point): void {
  // A tap is meant for the board as it stands, so the picture must catch up with that.
  if (model.isMoving.value) playheadOf(model).skip();
  const spot = spotFor(model, point);
  if (spot === undefined) selectionOf(model).cancel();
  else tapSpot(model, spot);
}
