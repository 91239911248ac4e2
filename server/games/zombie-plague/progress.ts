import type { Progress } from '#server/table/game.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { isZombiePlayer } from '#shared/games/zombie-plague/figures.ts';
import { haveHumansWon, unsearchedSquares } from '#shared/games/zombie-plague/turn/refuges.ts';

export function progressOf(board: Board): Progress {
  const { ending, refuge, roster } = board;
  const reached = {
    cellarFound: board.cellarDoor !== undefined,
    allSearched: unsearchedSquares(board).length === 0,
    humanLost: roster.some(({ fate }) => fate === 'dead' || fate === 'turned'),
    houseSealed: refuge === 'house',
    cellarSealed: refuge === 'cellar',
    roomSealed: refuge !== undefined && refuge !== 'house' && refuge !== 'cellar',
    droveAway: ending?.cause === 'car',
    conceded: board.conceded.length > 0,
    feud: board.epilogue?.feud,
  };
  const milestones = Object.entries(reached).flatMap(([name, is]) => (is ? name : []));
  if (!ending) return { turn: board.round, milestones };
  const won = haveHumansWon(board);
  return {
    turn: board.round,
    milestones,
    lostTo: won ? undefined : ending.cause,
    opponentWon: board.zombieSide.some((seat) => isZombiePlayer(board, seat)) ? !won : undefined,
  };
}
