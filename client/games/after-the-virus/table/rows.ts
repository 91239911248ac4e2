import type { Board, Player } from '#shared/games/after-the-virus/board.ts';
import { sorted } from '#shared/games/after-the-virus/cards/set.ts';
import { choiceOf } from '#shared/games/after-the-virus/turn/choices.ts';

export type Row = 'attackers' | 'scouted' | 'in-play' | 'hand';

/** From the top. A player with cards to destroy has those in place of the hand. */
export function rowsOf(board: Board, player: Player): Record<Row, string[]> {
  const choice = choiceOf(board, player);
  return {
    attackers: player.attackers.map(({ id }) => id),
    // The newest is first, where it is sure to be in sight.
    scouted: [...player.scouted].reverse(),
    'in-play': sorted(player.inPlay.map(({ id }) => id)),
    hand: sorted(choice?.kind === 'shortfall' ? choice.cards : player.hand),
  };
}
