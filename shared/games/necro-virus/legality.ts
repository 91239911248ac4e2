import type { Refusal } from '#shared/table/answer.ts';
import type { Board, Survivor } from './board.ts';
import { weaponsOf, whyCannotAttack } from './combat/attacks.ts';
import type { Action, Command } from './commands.ts';
import { playerAt, survivorNamed, vehicleAt } from './figures.ts';
import { stepsOnFoot } from './map/walks.ts';
import { canWork } from './missions/goals.ts';
import { ensure, refusal } from './refusals.ts';
import { activationOf, hasLoot, pocketsAt } from './survivors/activation.ts';
import { whyCannotMove } from './survivors/steps.ts';
import { isAnswerTo } from './turn/answers.ts';
import { whyCannotBoard, whyCannotDrive } from './vehicles/driving.ts';
import { COSTS } from './vocabulary.ts';

function whyCannotLeave(
  board: Board,
  survivor: Survivor,
  distractors: readonly string[] = [],
): Refusal | undefined {
  const isOwn = (id: string): boolean =>
    id !== survivor.id && survivorNamed(board, id)?.seat === survivor.seat;
  return ensure(!survivor.stays, 'mustStay') ?? ensure(distractors.every(isOwn), 'badDistractor');
}

function whyNotThere(board: Board, survivor: Survivor, action: Action): Refusal | undefined {
  const { tile, seat } = survivor;
  const [activation, isRiding] = [
    activationOf(board, survivor),
    vehicleAt(board, tile) !== undefined,
  ];
  switch (action.type) {
    case 'move':
      return (
        whyCannotLeave(board, survivor, action.distractors) ??
        whyCannotMove(board, survivor, action)
      );
    case 'declare':
      return (
        ensure(!isRiding, 'isRiding') ??
        ensure(activation.moved === 0 && !activation.declared, 'tooLateToDeclare') ??
        ensure(
          activation.unseen.includes(action.rival) && survivorNamed(board, action.rival),
          'noNeedToDeclare',
        )
      );
    case 'attack':
      return whyCannotAttack(board, survivor, activation, action);
    case 'stand':
      return ensure(survivor.prone, 'isStanding');
    case 'repair':
      return ensure(
        weaponsOf(board, survivor, action.mounted).jammed.includes(action.weapon),
        'notJammed',
      );
    case 'scrounge': {
      const isThere =
        action.pocket === undefined ||
        pocketsAt(board, tile).some((pocket) => pocket.tile === action.pocket);
      return (
        ensure(!isRiding, 'isRiding') ?? ensure(hasLoot(board, tile) && isThere, 'nothingHere')
      );
    }
    case 'work':
      return ensure(!isRiding, 'isRiding') ?? ensure(canWork(board, seat, tile), 'noWork');
    case 'board':
      return (
        whyCannotLeave(board, survivor, action.distractors) ??
        whyCannotBoard(board, survivor, action.tile)
      );
    case 'debark':
      return (
        ensure(isRiding, 'notRiding') ??
        whyCannotLeave(board, survivor, action.distractors) ??
        ensure(stepsOnFoot(board, tile).includes(action.tile), 'noWay')
      );
    case 'drive':
      return whyCannotDrive(board, survivor, action.path);
    case 'rest':
      return undefined;
  }
}

/** Those whose cost depends on more than their type see to it themselves. */
export function fixedCostOf({ type }: Action): number {
  return type === 'move' ||
    type === 'attack' ||
    type === 'drive' ||
    type === 'declare' ||
    type === 'rest'
    ? 0
    : COSTS[type];
}

function whyCannotAct(board: Board, seat: number, action: Action): Refusal | undefined {
  const survivor = survivorNamed(board, action.survivor);
  if (survivor?.seat !== seat) return refusal('notYours');
  return (
    ensure(!survivor.done, 'hasActed') ??
    ensure(!survivor.prone || ['stand', 'attack', 'rest'].includes(action.type), 'isProne') ??
    whyNotThere(board, survivor, action) ??
    ensure(survivor.points >= fixedCostOf(action), 'tooFewPoints')
  );
}

/** The server, the screen and the bots all ask this. It needs nothing but the public board. */
export function whyIllegal(board: Board, seat: number, command: Command): Refusal | undefined {
  const { prompt } = board;
  if (board.ending) return refusal('over');
  if (playerAt(board, seat).resigned) return refusal('resigned');
  if (command.type === 'concede')
    return ensure(command.conceding !== board.voices[seat]?.conceding, 'noChange');
  if (command.type === 'call' || command.type === 'orders') return undefined;
  if (command.type === 'answer' || command.type === 'accept') {
    if (prompt?.seat !== seat) return refusal('nothingAsked');
    return ensure(command.type === 'accept' || isAnswerTo(board, prompt, command), 'wrongAnswer');
  }
  if (prompt)
    return refusal(prompt.seat === seat || board.mover === seat ? 'answerFirst' : 'notYourTurn');
  if (board.mover !== seat) return refusal('notYourTurn');
  if (command.type === 'undo') return ensure(board.undoable > 0, 'nothingToUndo');
  return command.type === 'endTurn' ? undefined : whyCannotAct(board, seat, command);
}
