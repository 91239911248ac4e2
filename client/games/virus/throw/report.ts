import type { Board, Round, Throw } from '#shared/games/virus/board.ts';
import { penaltyOf, scoreOf, successesOf } from '#shared/games/virus/combat/throws.ts';
import { required } from '#shared/lists.ts';

/** All that is shown of one hero's throw. It can be kept when the round has left the board. */
export interface ThrowReport {
  round: number;
  thrown: Throw;
  penalty: number;
  /** Each thrower's successes, and the round's. */
  shares: number[];
  total: number;
}

export function reportOf(board: Board, round: Round, seat: number): ThrowReport {
  return {
    round: round.id,
    thrown: required(
      round.throws.find((one) => one.seat === seat),
      'throw',
    ),
    penalty: penaltyOf(board, seat, round),
    shares: round.throws.map(
      (one) => scoreOf(one.pieces, penaltyOf(board, one.seat, round)).successes,
    ),
    total: successesOf(board, round),
  };
}
