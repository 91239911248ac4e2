import { computed } from '@preact/signals';
import { Guesses } from '#client/app/guesses.ts';
import type { Board, Figure } from '#shared/zombie-plague/board.ts';
import { type Command, type CommandOf, stageOf } from '#shared/zombie-plague/commands.ts';
import type { Fact, FactOf } from '#shared/zombie-plague/facts.ts';
import { isHuman } from '#shared/zombie-plague/figures.ts';
import type { Pose } from '#shared/zombie-plague/grid.ts';
import { judge } from '#shared/zombie-plague/legality/judge.ts';
import { type Route, routeOf } from '#shared/zombie-plague/routes.ts';

interface Guess {
  /** The board that it was made on. Once the server's has left that, the guess says nothing. */
  moment: string;
  /** Nothing where only the server can tell what comes of the command. */
  change?(board: Board): Board;
  moved?: FactOf<'moved'>;
}

type Outcome = Omit<Guess, 'moment'>;

/** It changes with every step, deed and undo of a turn. */
export function momentOf(board: Board): string {
  const { acting = '', humans, zombies, undoable } = board;
  return [stageOf(board), undoable, (humans[acting] ?? zombies[acting])?.points].join();
}

function afterMove(board: Board, figure: Figure, { square, facing, cost, steps }: Route): Board {
  const after = { ...board, acting: figure.id, undoable: board.undoable + 1 };
  const moved = { ...figure, square, facing, points: figure.points - cost };
  if (isHuman(moved)) return { ...after, humans: { ...board.humans, [moved.id]: moved } };
  const zombies = { ...board.zombies };
  // ZP-38: the zombie before loses what points it has left.
  const before = zombies[board.acting ?? ''];
  if (before) zombies[before.id] = { ...before, points: 0 };
  return { ...after, zombies: { ...zombies, [moved.id]: { ...moved, lastStep: steps.at(-1) } } };
}

/** A move that does more than move waits for the server. */
function outcomeOfMove(board: Board, move: CommandOf<'move'>): Outcome {
  const figure = board.humans[move.figure] ?? board.zombies[move.figure];
  const route = figure && routeOf(board, figure, move.steps);
  if (!figure || typeof route !== 'object' || route.strides.some(({ breaks }) => breaks)) return {};
  const path = [figure, ...route.strides].map(({ square, facing }): Pose => ({ square, facing }));
  return {
    change: (shown) => afterMove(shown, figure, route),
    moved: { type: 'moved', figure: figure.id, path },
  };
}

function textOf({ figure, path }: FactOf<'moved'>): string {
  return [figure, ...path.map(({ square, facing }) => square + facing)].join();
}

/** One's own moves and their undoing, shown from the tap until the server has answered. */
export class Prediction {
  private readonly guesses = new Guesses<Guess>();
  /** The boards that this player's latest commands were given on, by what could then be undone. */
  private readonly earlier: Board[] = [];
  /** Something has been sent that the board does not show yet. */
  readonly isBehind = computed(() => this.guesses.open.value.some(({ change }) => !change));

  /** The server's board, with every change that it has still to make. */
  applyTo(board: Board): Board {
    return this.guesses.open.value.reduce(
      (shown, { moment, change }) => (change && momentOf(shown) === moment ? change(shown) : shown),
      board,
    );
  }

  /** For every command that is sent. Gives the fact to animate, if there is one. */
  show(answered: Promise<boolean>, board: Board, seat: number, command: Command): Fact | undefined {
    const isSure = !this.isBehind.peek() && !judge(board, seat, command);
    const outcome = isSure ? this.outcomeOf(board, command) : {};
    this.earlier.length = isSure ? board.undoable : 0;
    if (isSure) this.earlier.push(board);
    this.guesses.keepUntil(answered, { moment: momentOf(board), ...outcome });
    return outcome.moved;
  }

  /** The server's word of a move that has been seen and heard already. */
  hasShown(fact: Fact): boolean {
    return (
      fact.type === 'moved' &&
      this.guesses.open.peek().some(({ moved }) => moved && textOf(moved) === textOf(fact))
    );
  }

  private outcomeOf(board: Board, command: Command): Outcome {
    if (command.type === 'move') return outcomeOfMove(board, command);
    const before = command.type === 'undo' ? this.earlier[board.undoable - 1] : undefined;
    // A later command would be sent for a stage that the server has yet to go back to.
    return before && stageOf(before) === stageOf(board) ? { change: () => before } : {};
  }
}
