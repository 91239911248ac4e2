import type { Board, Hero, Room } from '../board.ts';
import { MOST_NET_CARDS } from '../limits.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import { effect } from '../turn/effects.ts';
import { roomAt } from './map.ts';

/** V-24: for each First Aid, Ammo and Net room. */
export const ACTIVATIONS_A_TURN = 3;

export type Station = 'exit' | 'firstAid' | 'ammo' | 'net';

/** What can be activated in a room. */
export function stationIn({ kind, symbol }: Room): Station | undefined {
  if (kind === 'exit') return 'exit';
  return symbol === 'firstAid' || symbol === 'ammo' || symbol === 'net' ? symbol : undefined;
}

/** V-19 */
export function whyIllegalSearch(board: Board, hero: Hero): MaybeRefusal {
  const room = roomAt(board, hero.cell);
  return (
    ensure(room.colour, 'notSearchable') ?? ensure(room.searchedBy === undefined, 'alreadySearched')
  );
}

/** V-24. An activation that would give nothing is refused, so that it costs nothing. */
export function whyIllegalActivation(board: Board, hero: Hero): MaybeRefusal {
  const room = roomAt(board, hero.cell);
  const station = stationIn(room);
  if (!station) return refusal('nothingToActivate');
  if (station === 'exit') {
    return ensure(!board.wayOpen, 'alreadyOpen') ?? ensure(!hero.holdsExit, 'alreadyHolding');
  }
  const useful = {
    firstAid: ensure(
      hero.wounds.some((wound) => wound.deep),
      'noDeepWound',
    ),
    ammo: ensure(board.shop.bullet, 'noBulletsLeft'),
    net: ensure(hero.netCards.length < MOST_NET_CARDS, 'netFull'),
  };
  return (
    ensure(!effect(board, 'stationsOff'), 'stationOff') ??
    ensure(room.activations < ACTIVATIONS_A_TURN, 'stationSpent') ??
    useful[station]
  );
}
