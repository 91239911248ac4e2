import type { Board, Human } from '#shared/games/zombie-plague/board.ts';
import { usualMode } from '#shared/games/zombie-plague/combat/aim.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { actingHuman, livingHumans, zombieAt } from '#shared/games/zombie-plague/figures.ts';
import { whyIllegalAction } from '#shared/games/zombie-plague/humans/action-legality.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';
import { squareBeyond } from '#shared/games/zombie-plague/map/grid.ts';
import {
  adjoining,
  isGround,
  linksFrom,
  searchSquares,
} from '#shared/games/zombie-plague/map/house.ts';
import { walkBetween } from '#shared/games/zombie-plague/map/walks.ts';
import { lowest } from '#shared/lists.ts';
import { coachWords } from './coach-words.ts';

/** The coach leaves after this round, by when the first search and the first zombies have come. */
export const LAST_COACHED_ROUND = 5;

export interface Coaching {
  topic: keyof typeof coachWords.topics;
  text: string;
  /** The key of the button to ring, and the square to point at. */
  keys?: string;
  square?: Square;
}

/** What the player is in the middle of. */
export interface Situation {
  hasPlan: boolean;
  /** The acting human has walked as far as it can toward something. */
  hasSetOut: boolean;
}

/** The nearest Search square that nobody has searched. One that a team-mate is nearer to counts as farther. */
function squareToSearch(board: Board, human: Human): Square | undefined {
  const open = searchSquares(board).filter((square) => !board.searched.includes(square));
  const stepsFrom = ({ square: from }: Human, square: Square): number =>
    Math.min(
      ...linksFrom(board, square)
        .filter(({ to, opening }) => !opening && isGround(board, to))
        .map(({ to }) => walkBetween(board, from, to)),
    );
  const others = livingHumans(board).filter((one) => one.id !== human.id && one.square !== CAR);
  const isTaken = (square: Square): boolean =>
    others.some((one) => stepsFrom(one, square) < stepsFrom(human, square));
  return lowest(open, (square) => stepsFrom(human, square) + (isTaken(square) ? 4 : 0));
}

/** What a newcomer is told in their own turn. */
export function coachingFor(board: Board, { hasPlan, hasSetOut }: Situation): Coaching | undefined {
  const human = actingHuman(board);
  if (board.phase === 'ordering') return { topic: 'arrive', text: coachWords.order, keys: 'Enter' };
  if (board.phase === 'arriving')
    return { topic: 'arrive', text: coachWords.arrive, keys: 'Enter' };
  if (!human || human.square === CAR) return undefined;
  if (hasPlan) return { topic: 'move', text: coachWords.plan, keys: 'Enter' };
  if (human.points === 0 || hasSetOut) {
    const isLast = board.roster.findLast(({ fate }) => fate === 'alive')?.id === human.id;
    return {
      topic: isLast ? 'zombies' : 'move',
      text: isLast ? coachWords.zombies : coachWords.spent,
      keys: 'E',
    };
  }
  if (adjoining(board, human.square).some((near) => zombieAt(board, near)))
    return { topic: 'zombies', text: coachWords.beset(usualMode(human) !== 'unarmed') };
  if (
    !whyIllegalAction(board, human, { type: 'search' }) &&
    !board.searched.includes(squareBeyond(human.square, human.facing))
  )
    return { topic: 'search', text: coachWords.search, keys: 'S' };
  const square = squareToSearch(board, human);
  if (board.round === LAST_COACHED_ROUND || !square)
    return { topic: 'win', text: coachWords.win, square };
  return board.searched.length === 0
    ? { topic: 'move', text: coachWords.walk, square }
    : { topic: 'search', text: coachWords.searchOn, square };
}
