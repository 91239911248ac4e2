import { required } from '#shared/lists.ts';
import type { Board, InPlay, Player } from '../board.ts';
import type { Kind } from '../content/abilities.ts';
import { MISSIONS } from '../content/missions.ts';
import { dataOf } from './set.ts';

export function playerAt({ players }: Board, seat: number): Player {
  return required(players[seat], 'player');
}

export function inPlay(player: Player, card: string): InPlay | undefined {
  return player.inPlay.find(({ id }) => id === card);
}

export function preparedCards(player: Player, kind?: Kind): string[] {
  return player.inPlay
    .filter(({ id, prepared }) => prepared && (!kind || dataOf(id).kind === kind))
    .map(({ id }) => id);
}

export function usesAmmo(card: string): boolean {
  return dataOf(card).abilities.some(({ cost }) => cost === 'fire');
}

/** How many cards of a kind may be prepared at once (AV-50). */
export function limitOn(board: Board, player: Player, kind: Kind): number {
  if (kind !== 'weapon') return kind === 'vehicle' ? 1 : Number.POSITIVE_INFINITY;
  return player.wounds.includes('arm') ? 1 : (MISSIONS[board.mission].weaponLimit ?? 2);
}

/** The prepared cards of which one must be destroyed, if any must. */
export function overLimit(board: Board, player: Player): string[] | undefined {
  for (const kind of ['weapon', 'vehicle'] as const) {
    const cards = preparedCards(player, kind);
    if (cards.length > limitOn(board, player, kind)) return cards;
  }
  return undefined;
}
