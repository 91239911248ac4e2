import { useEffect, useRef } from 'preact/hooks';
import { recall, remember } from '#client/kit/local-storage.ts';
import type { RoomCard } from '#shared/games/virus/board.ts';

/**
 * A card keeps its slot until it is played, also over a reload, and a new one takes the first
 * that is free. Spare slots go only when the display is tidied, between clocks.
 */
export function useSlots(
  cards: readonly RoomCard[],
  table: string,
  tidy: boolean,
  size: number,
): (RoomCard | undefined)[] {
  const layout = useRef<string | undefined>(undefined);
  layout.current ??= recall('slots') ?? '';
  const [owner, ...ids] = layout.current.split(' ');
  const slots = (owner === table ? ids : []).map((id) => cards.find((card) => card.id === id));
  for (const card of cards.filter((one) => !slots.includes(one))) {
    const free = slots.indexOf(undefined);
    slots[free < 0 ? slots.length : free] = card;
  }
  while (tidy && slots.length > size && slots.includes(undefined)) {
    slots.splice(slots.lastIndexOf(undefined), 1);
  }
  while (slots.length < size) slots.push(undefined);

  const written = [table, ...slots.map((card) => card?.id ?? '-')].join(' ');
  layout.current = written;
  useEffect(() => remember('slots', written), [written]);
  return slots;
}
