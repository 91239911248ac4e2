import type { Prediction } from '#client/kit/commands/prediction.ts';
import type { Board, Figure } from '#shared/games/zombie-plague/board.ts';
import { type Command, type CommandOf, stageOf } from '#shared/games/zombie-plague/commands.ts';
import type { Fact, FactOf } from '#shared/games/zombie-plague/facts.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';
import { whyIllegal } from '#shared/games/zombie-plague/legality.ts';
import type { Pose } from '#shared/games/zombie-plague/map/grid.ts';
import { type Route, routeOf } from '#shared/games/zombie-plague/map/routes.ts';
import { momentOf } from './moment.ts';

interface Outcome {
  /** Nothing where only the server can tell what comes of the command. */
  change?(board: Board): Board;
  moved?: FactOf<'moved'>;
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

/** Guesses one's own moves and their undoing. */
export class Predictor {
  /** The boards that this player's latest commands were given on, by what could then be undone. */
  private readonly earlier: Board[] = [];

  constructor(private readonly prediction: Prediction<Board, Fact>) {}

  /** For every command that is sent. Gives the fact to animate, if there is one. */
  show(answered: Promise<boolean>, board: Board, seat: number, command: Command): Fact | undefined {
    const isSure = !this.prediction.isBehind.peek() && !whyIllegal(board, seat, command);
    const { change, moved } = isSure ? this.outcomeOf(board, command) : {};
    this.earlier.length = isSure ? board.undoable : 0;
    if (isSure) this.earlier.push(board);
    this.prediction.keepUntil(answered, {
      // Once the server's board has left the moment of the guess, the guess says nothing.
      apply: change && ((shown) => (momentOf(shown) === momentOf(board) ? change(shown) : shown)),
      hasShown: (fact) =>
        moved !== undefined && fact.type === 'moved' && textOf(fact) === textOf(moved),
    });
    return moved;
  }

  private outcomeOf(board: Board, command: Command): Outcome {
    if (command.type === 'move') return outcomeOfMove(board, command);
    const before = command.type === 'undo' ? this.earlier[board.undoable - 1] : undefined;
    // A later command would be sent for a stage that the server has yet to go back to.
    return before && stageOf(before) === stageOf(board) ? { change: () => before } : {};
  }
}
