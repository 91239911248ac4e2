// What a loyal hero believes in a spy game. It goes by the board alone, so a spy can do the same.
import { lowest, subsets, sum } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import {
  activeClaims,
  believedClues,
  type Claim,
  hasAppeared,
  isFound,
  provenLiars,
} from '../clues/claims.ts';
import type { CommandOf } from '../commands.ts';
import type { Spot } from './map-graph.ts';
import { activeClues, isMatch, sitesOf } from './matches.ts';
import type { Survey } from './survey.ts';

/** Every subset of the claims is weighed, so only so many are. */
const MOST_CLAIMS = 5;

/** The board without a token that only a liar vouches for. */
export function withoutLies(board: Board): Board {
  const liars = provenLiars(board);
  const doubted = board.hiddenClues.some(
    ({ underToken, seat }) => underToken && liars.includes(seat),
  );
  return doubted ? { ...board, antidote: {} } : board;
}

/** One's own word is sure, and that of someone who has been shown to tell the truth is better than none. */
function doubtOf({ board, hero }: Survey, { seat }: Claim): number {
  if (seat === hero.seat) return 0;
  const vouched = board.hiddenClues.some(
    (card) => card.seat === seat && card.clue !== undefined && card.claimed.length > 0,
  );
  return vouched ? 1 : 2;
}

export interface Belief {
  clues: number[];
  /** Puts the token where these clues single out a room. */
  trust?: CommandOf<'trustClaims'>;
}

/** The claims that leave the least to do, and among equals those least in doubt. */
export function beliefOf(survey: Survey): Belief {
  const { board } = survey;
  if (!board.spyMode || isFound(board)) return { clues: board.clues };
  const liars = provenLiars(board);
  const claims = activeClaims(board)
    .filter(({ seat }) => !liars.includes(seat))
    .slice(-MOST_CLAIMS);
  if (hasAppeared(board)) return { clues: believedClues(board, claims) };
  const matchesOf = (some: Claim[]): Spot[] => {
    const clues = activeClues(survey, believedClues(board, some));
    return survey.rooms.filter((room) => isMatch(room, clues));
  };
  const left = (some: Claim[]): number => {
    const { length } = matchesOf(some);
    if (length > 0) return length === 1 ? 0 : 30 + length;
    // A room can be built to match, and the fewer the clues the more easily.
    return sitesOf(survey, activeClues(survey, believedClues(board, some))).length > 0
      ? 15 + some.length * 5
      : 999;
  };
  const trusted =
    lowest(
      subsets(claims),
      (some) => left(some) + sum(some, (claim) => doubtOf(survey, claim)) / 2,
    ) ?? [];
  const [room, another] = trusted.length > 0 ? matchesOf(trusted) : [];
  const clues = believedClues(board, trusted);
  return room && !another
    ? { clues, trust: { type: 'trustClaims', cards: trusted.map(({ id }) => id), cell: room.cell } }
    : { clues };
}
