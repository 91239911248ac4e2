import type { Board, Hero, Room } from '../board.ts';
import { isInCombat } from '../combat.ts';
import { effect } from '../effects.ts';
import { MOST_NET_CARDS } from '../limits.ts';
import { roomAt } from '../map.ts';
import { refusal, unless, type Verdict } from './refusals.ts';

/** V-24: for each First Aid, Ammo and Net room. */
export const ACTIVATIONS_A_TURN = 3;

export type Station = 'exit' | 'firstAid' | 'ammo' | 'net';

/** What can be activated in a room. */
export function stationIn({ kind, symbol }: Room): Station | undefined {
  if (kind === 'exit') return 'exit';
  return symbol === 'firstAid' || symbol === 'ammo' || symbol === 'net' ? symbol : undefined;
}

/** V-19 */
export function judgeSearch(board: Board, hero: Hero): Verdict {
  const room = roomAt(board, hero.cell);
  return (
    unless(room.colour, 'notSearchable') ??
    unless(!isInCombat(board, hero), 'inCombat') ??
    unless(room.searchedBy === undefined, 'alreadySearched')
  );
}

/** V-24. An activation that would give nothing is refused, so that it costs nothing. */
export function judgeActivation(board: Board, hero: Hero): Verdict {
  const room = roomAt(board, hero.cell);
  const station = stationIn(room);
  if (!station) return refusal('nothingToActivate');
  if (station === 'exit') {
    return unless(!board.wayOpen, 'alreadyOpen') ?? unless(!hero.holdsExit, 'alreadyHolding');
  }
  const useful = {
    firstAid: unless(
      hero.wounds.some((wound) => wound.deep),
      'noDeepWound',
    ),
    ammo: unless(board.shop.bullet, 'noBulletsLeft'),
    net:
      unless(hero.netCards.length < MOST_NET_CARDS, 'netFull') ??
      unless(board.roomsLeft, 'deckEmpty'),
  };
  return (
    unless(!effect(board, 'stationsOff'), 'stationOff') ??
    unless(room.activations < ACTIVATIONS_A_TURN, 'stationSpent') ??
    useful[station]
  );
}
