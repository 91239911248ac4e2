import { Guesses } from '#client/app/guesses.ts';
import type { Board, Figure } from '#shared/zombie-plague/board.ts';
import { type CommandOf, stageOf } from '#shared/zombie-plague/commands.ts';
import type { Fact, FactOf } from '#shared/zombie-plague/facts.ts';
import { isHuman } from '#shared/zombie-plague/figures.ts';
import type { Pose } from '#shared/zombie-plague/grid.ts';
import { judge } from '#shared/zombie-plague/legality/judge.ts';
import { type Route, routeOf } from '#shared/zombie-plague/routes.ts';

interface Guess {
  /** The board that it was made on. Once the server's has left that, the guess says nothing. */
  moment: string;
  figure: string;
  route: Route;
  moved: FactOf<'moved'>;
}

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

function textOf({ figure, path }: FactOf<'moved'>): string {
  return [figure, ...path.map(({ square, facing }) => square + facing)].join();
}

/** One's own moves, shown from the tap until the server has answered. */
export class Prediction {
  private readonly guesses = new Guesses<Guess>();

  /** The server's board, with every move that it has still to make. */
  applyTo(board: Board): Board {
    return this.guesses.open.value.reduce((shown, { moment, figure, route }) => {
      const mover = shown.humans[figure] ?? shown.zombies[figure];
      return mover && momentOf(shown) === moment ? afterMove(shown, mover, route) : shown;
    }, board);
  }

  /** Gives the fact to animate. A move that does more than move waits for the server. */
  show(
    answered: Promise<boolean>,
    board: Board,
    seat: number,
    move: CommandOf<'move'>,
  ): Fact | undefined {
    const figure = board.humans[move.figure] ?? board.zombies[move.figure];
    const route = figure && !judge(board, seat, move) && routeOf(board, figure, move.steps);
    if (!figure || typeof route !== 'object' || route.strides.some(({ breaks }) => breaks))
      return undefined;
    const path = [figure, ...route.strides].map(({ square, facing }): Pose => ({ square, facing }));
    const moved = { type: 'moved', figure: figure.id, path } as const;
    this.guesses.keepUntil(answered, { moment: momentOf(board), figure: figure.id, route, moved });
    return moved;
  }

  /** The server's word of a move that has been seen and heard already. */
  hasShown(fact: Fact): boolean {
    return (
      fact.type === 'moved' &&
      this.guesses.open.peek().some(({ moved }) => textOf(moved) === textOf(fact))
    );
  }
}
