import type { RoomCard } from '../board.ts';
import { COLOURS } from '../vocabulary.ts';

/** VV-18 */
export const TELEPORT_ROOMS: readonly RoomCard[] = COLOURS.map((colour) => ({
  id: `${colour}Teleport`,
  colour,
  shape: 'tee',
  symbol: 'teleport',
}));

/** VV-22 */
export const MULTICOLOUR_ROOMS: readonly RoomCard[] = (
  ['straight', 'bend', 'tee', 'cross'] as const
).map((shape) => ({ id: `${shape}Multi`, colour: 'multi', shape }));

/** VV-23. They open on all sides, so that nobody is shut in wherever they come to rest. */
export const ROTATING_ROOMS: readonly RoomCard[] = (['red', 'blue'] as const).map((colour) => ({
  id: `${colour}Rotating`,
  colour,
  shape: 'cross',
  symbol: 'rotating',
}));

/** VV-19, VV-20 */
export const EXTRA_TOKENS_A_HERO = 2;

/** VV-21 */
export const MORBO_BACKS = 2;
