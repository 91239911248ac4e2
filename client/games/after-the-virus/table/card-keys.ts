import type { Picked } from '../moves/selection.ts';

/** Every player has a card of each id, so on the table it goes with its owner's seat. */
export const keyOf = (seat: number, card: string): string => `${seat} ${card}`;

export function pickedAt(key: string): Picked {
  const [seat, card = ''] = key.split(' ');
  return { seat: Number(seat), card };
}
