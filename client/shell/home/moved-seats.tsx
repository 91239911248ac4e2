import type { JSX } from 'preact';
import type { OwnListing } from '#shared/table/player.ts';
import { addressOf } from '../router.ts';
import { homeWords } from './words.ts';

/** It may lie far down the list of games, and this is not news to be missed. */
export function MovedSeats({ tables }: { tables: readonly OwnListing[] }): JSX.Element | null {
  const moved = tables.find(({ displaced }) => displaced);
  if (!moved) return null;
  return (
    <p class="caution" role="alert">
      {homeWords.seatWasMoved} <a href={addressOf(`t/${moved.id}`)}>{homeWords.seeThatTable}</a>
    </p>
  );
}
