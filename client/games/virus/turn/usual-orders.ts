import { preference } from '#client/kit/preferences.ts';
import type { Orders } from '#shared/games/virus/board.ts';

/** The standing orders that this browser's player gave last. Quick play is among them only if it is off. */
export const usualOrders = preference<Partial<Orders>>('virus orders', {});
