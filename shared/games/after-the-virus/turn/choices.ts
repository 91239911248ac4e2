import type { Board, Player } from '../board.ts';
import { overLimit } from '../cards/play-area.ts';
import { isZombieCard } from '../cards/set.ts';
import { SHORTFALL_PENALTY, type Slot } from '../vocabulary.ts';

export type Choice =
  /** So many of these are to be destroyed (AV-16, AV-50). */
  | { kind: 'shortfall' | 'overLimit'; cards: string[]; count: number }
  | { kind: 'reward' }
  | { kind: 'reaction'; cards: string[] };

export function destructible({ discard }: Player): string[] {
  return discard.filter((card) => !isZombieCard(card));
}

/** What a player must decide before they act again. Reactions wait until the action is wholly done. */
export function choiceOf(board: Board, player: Player): Choice | undefined {
  if (board.ending) return undefined;
  if (player.drawing > 0)
    return { kind: 'shortfall', cards: destructible(player), count: SHORTFALL_PENALTY };
  const cards = overLimit(board, player);
  if (cards) return { kind: 'overLimit', cards, count: 1 };
  if (player.rewards > 0) return { kind: 'reward' };
  return player.reactions.length > 0 ? { kind: 'reaction', cards: player.reactions } : undefined;
}

/** Where the next wound may go (AV-42). */
export function openSlots({ wounds }: Player): Slot[] {
  const limbs = (['leg', 'arm'] as const).filter((slot) => !wounds.includes(slot));
  return limbs.length > 0 ? limbs : ['brain'];
}

export function isAwaited(board: Board, player: Player): boolean {
  if (board.phase === 'choosing') return !player.character;
  return (board.phase === 'acting' && !player.done) || choiceOf(board, player) !== undefined;
}
