// Variants that only add cards. What a card does is read from the room that it becomes.
import type { RoomCard } from '#shared/games/virus/board.ts';
import { MULTICOLOUR_ROOMS, TELEPORT_ROOMS } from '#shared/games/virus/content/extras.ts';
import type { Variant } from '../../engine/ruleset.ts';

export function addingRooms(cards: readonly RoomCard[]): Variant {
  return { policies: (base) => ({ extraRooms: [...base.extraRooms, ...cards] }) };
}

/** VV-18 */
export const teleport = addingRooms(TELEPORT_ROOMS);

/** VV-22 */
export const multicolour = addingRooms(MULTICOLOUR_ROOMS);
