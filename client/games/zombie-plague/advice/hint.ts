import { humanBot } from '#shared/games/zombie-plague/ai/human.ts';
import type { Board, Human } from '#shared/games/zombie-plague/board.ts';
import { aimOf } from '#shared/games/zombie-plague/combat/aim.ts';
import type { Command } from '#shared/games/zombie-plague/commands.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { facedSearchSquare } from '#shared/games/zombie-plague/humans/actions.ts';
import type { Pose } from '#shared/games/zombie-plague/map/grid.ts';
import { routeOf } from '#shared/games/zombie-plague/map/routes.ts';
import type { Spot } from '../plans/plan.ts';

/** What a bot would do next. With no spots, it is not done on the map. */
export interface Hint {
  command: Command;
  /** Where the human ends up. */
  pose: Pose;
  /** The taps that could plan it, the fullest first. */
  spots: Spot[];
}

function spotsOf(board: Board, human: Human, command: Command): Spot[] {
  switch (command.type) {
    case 'search':
      return [facedSearchSquare(board, human) ?? []].flat();
    case 'barricade':
    case 'unbarricade':
      return [command.opening];
    case 'attack':
      return aimOf(board, human, command.mode).targets.map(({ square }) => square);
    case 'startEngine':
      return [CAR];
    default:
      return [];
  }
}

/** A walk comes with the deed at its end, which shows what the walk is for. */
export function hintFor(board: Board, human: Human): Hint {
  const command = humanBot(board, human);
  const route = command.type === 'move' ? routeOf(board, human, command.steps) : undefined;
  if (typeof route !== 'object')
    return { command, pose: human, spots: spotsOf(board, human, command) };
  const { square, facing, cost } = route;
  const moved = { ...human, square, facing, points: human.points - cost };
  const after = { ...board, humans: { ...board.humans, [human.id]: moved } };
  return {
    command,
    pose: moved,
    spots: [...spotsOf(after, moved, humanBot(after, moved)), square],
  };
}
