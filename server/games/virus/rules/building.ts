import type { Hero, RoomCard } from '#shared/virus/board.ts';
import { type Cell, pointOf } from '#shared/virus/grid.ts';
import { colouredRoom } from '#shared/virus/rooms.ts';
import type { Play } from './play.ts';

/** V-18: lays one of the hero's cards, and notes them as the last builder of its Lab (V-68). */
export function layCard(play: Play, hero: Hero, card: RoomCard, cell: Cell, turns: number): void {
  const room = { ...colouredRoom(card, turns), exploredBy: hero.seat };
  const { id } = card;
  hero.display = hero.display.filter((held) => held.id !== id);
  hero.netCards = hero.netCards.filter((held) => held.id !== id);
  play.board.rooms[cell] = room;
  if (!room.lab) return;
  const point = pointOf(cell, room.lab);
  play.board.labs[point] = {
    lastBuilder: hero.seat,
    cluesPaid: play.board.labs[point]?.cluesPaid ?? 0,
  };
}

/** Draws room cards, as far as the deck goes. */
export function drawRooms(play: Play, wanted: number): RoomCard[] {
  const deck = play.vault.roomDeck;
  return wanted > 0 ? deck.splice(-wanted).reverse() : [];
}
