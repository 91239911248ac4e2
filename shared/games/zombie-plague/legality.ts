import type { Board, Figure } from './board.ts';
import type { Command, CommandOf, Step } from './commands.ts';
import { actingHuman, figureAt, figureNamed, isZombiePlayer, survivingSeats } from './figures.ts';
import { mustAct, unfinishedZombie, victimOf } from './horde/zombie-steps.ts';
import { whyIllegalAction } from './humans/action-legality.ts';
import type { Square } from './map/grid.ts';
import { SQUARES } from './map/house.ts';
import { edgeOf } from './map/placing.ts';
import { routeOf } from './map/routes.ts';
import { answersTo } from './prompts.ts';
import { ensure, type MaybeRefusal, refusal } from './refusals.ts';

function whyIllegalOrdering(
  board: Board,
  seat: number,
  command: CommandOf<'order' | 'agree'>,
): MaybeRefusal {
  const isWhole = (humans: string[]): boolean =>
    humans.length === board.roster.length && board.roster.every(({ id }) => humans.includes(id));
  return (
    ensure(board.phase === 'ordering', 'notAtThisStage') ??
    ensure(survivingSeats(board).includes(seat), 'humansChooseOrder') ??
    (command.type === 'order'
      ? ensure(isWhole(command.humans), 'badOrder')
      : ensure(!board.agreed.includes(seat), 'noChange'))
  );
}

/** The seats whose word would count: those with a human alive, and the zombie player. */
export function mayConcede(board: Board, seat: number): boolean {
  return survivingSeats(board).includes(seat) || (isZombiePlayer(board, seat) && !board.epilogue);
}

export function whyIllegalPlace(board: Board, square: Square): MaybeRefusal {
  return (
    ensure(edgeOf(board, square), 'offTheEdge') ??
    ensure(!figureAt(board, square), 'figureInTheWay') ??
    ensure(!board.flares[square], 'flareInTheWay')
  );
}

function whyIllegalSteps(board: Board, figure: Figure, steps: readonly Step[]): MaybeRefusal {
  const route = routeOf(board, figure, steps);
  return typeof route === 'string' ? refusal(route) : undefined;
}

/** ZP-38: zombies act one at a time, so beginning with one finishes the one before. */
function whyIllegalForZombie(
  board: Board,
  command: CommandOf<'move' | 'bite' | 'hold'>,
): MaybeRefusal {
  const id = command.type === 'move' ? command.figure : command.zombie;
  const zombie = figureNamed(board.zombies, id);
  if (!zombie) return refusal('notThatFigure');
  if (zombie.points === 0) return refusal('notEnoughPoints');
  if (id !== board.acting && unfinishedZombie(board)) return refusal('finishZombieFirst');
  if (command.type === 'move') return whyIllegalSteps(board, zombie, command.steps);
  if (command.type === 'bite') return ensure(victimOf(board, zombie), 'nobodyToBite');
  return ensure(!mustAct(board, zombie), 'mayNotIdle');
}

function whyIllegalTurn(
  board: Board,
  command: Exclude<Command, CommandOf<'order' | 'agree' | 'answer' | 'concede' | 'call'>>,
): MaybeRefusal {
  const { phase } = board;
  const human = actingHuman(board);
  const during = (...phases: Board['phase'][]) => ensure(phases.includes(phase), 'notAtThisStage');
  switch (command.type) {
    case 'undo':
      return ensure(board.undoable > 0, 'nothingToUndo');
    case 'acceptPlaces':
      return during('arriving', 'spawning');
    case 'place':
      return during('arriving', 'spawning') ?? whyIllegalPlace(board, command.square);
    case 'acceptHorde':
      return during('spawning', 'zombies');
    case 'endTurn':
      return (
        during('humans', 'zombies') ??
        ensure(!Object.values(board.zombies).some((one) => mustAct(board, one)), 'mayNotIdle')
      );
    case 'move':
      if (!human) return during('zombies') ?? whyIllegalForZombie(board, command);
      return (
        ensure(command.figure === human.id, 'notThatFigure') ??
        whyIllegalSteps(board, human, command.steps)
      );
    case 'bite':
    case 'hold':
      return during('zombies') ?? whyIllegalForZombie(board, command);
    default:
      return human ? whyIllegalAction(board, human, command) : refusal('notAtThisStage');
  }
}

/** Why a command is illegal. The board must have the faces that the seat knows (`withFaces`). */
export function whyIllegal(board: Board, seat: number, command: Command): MaybeRefusal {
  const { prompt } = board;
  if (command.type === 'call') {
    const { call, square } = command;
    return ensure(
      call === 'here' ? SQUARES.includes(square ?? '') : square === undefined,
      'nothingToPing',
    );
  }
  if (command.type === 'answer') {
    if (prompt?.seat !== seat) return refusal('nothingAsked');
    return ensure(answersTo(board, prompt).includes(command.choice), 'noSuchAnswer');
  }
  if (prompt) {
    const withdraws = command.type === 'undo' && prompt.kind === 'trade' && seat === board.mover;
    return ensure(withdraws, 'awaitingAnswer');
  }
  if (command.type === 'order' || command.type === 'agree') {
    return whyIllegalOrdering(board, seat, command);
  }
  if (command.type === 'concede') {
    return (
      ensure(mayConcede(board, seat), 'noSideToConcede') ??
      ensure(board.conceded.includes(seat) !== command.conceding, 'noChange')
    );
  }
  return ensure(seat === board.mover, 'notYourTurn') ?? whyIllegalTurn(board, command);
}
