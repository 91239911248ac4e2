import { isAction } from '#shared/games/after-the-virus/actions/perform.ts';
import { preview } from '#shared/games/after-the-virus/actions/preview.ts';
import { helpFor, outlookOf } from '#shared/games/after-the-virus/ai/advice.ts';
import { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { overLimit, playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';
import { meetsGoal } from '#shared/games/after-the-virus/missions/goals.ts';
import { moveWords, type Speaker } from './words.ts';

/** What a move would throw away, by the rules themselves. Such a move takes a second press. */
export function priceOf({ board, seat, nameOf }: Speaker, move: Command): string | false {
  if (!isAction(move) || whyIllegal(board, seat, move)) return false;
  const { prices } = moveWords;
  const after = preview(board, seat, move).board;
  const player = playerAt(after, seat);
  if (player.wounds.includes('brain')) return prices.death;
  if (
    player.attackers.length > 0 &&
    outlookOf(after, seat).isFatal &&
    !outlookOf(board, seat).isFatal
  )
    return prices.doomed;
  const abandoned = board.players.findIndex(
    (_, mate) =>
      helpFor(new Needs(board, seat), mate) &&
      outlookOf(after, mate).isFatal &&
      !helpFor(new Needs(after, seat), mate) &&
      !(move.type === 'use' && move.seat === mate),
  );
  if (abandoned >= 0 && playerAt(board, seat).attackers.length === 0)
    return prices.abandons(nameOf(abandoned));
  if (move.type === 'prepare' && overLimit(after, player)) return prices.destroys;
  const isWinInHand = board.players.every(
    (one) => one.attackers.length === 0 && meetsGoal(board, one),
  );
  return isWinInHand && !meetsGoal(after, player) && prices.goal;
}
