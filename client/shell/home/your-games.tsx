import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton } from '#client/kit/controls/controls.tsx';

import type { OwnListing } from '#shared/table/player.ts';
import { warnOf } from '../connection/api.ts';
import { callAsPlayer } from '../player/player.ts';

import { turnWords } from '../table/turn-words.ts';
import { TableRow } from './table-row.tsx';
import { homeWords, listingWords } from './words.ts';

function YourGame({ table, hide }: { table: OwnListing; hide(): void }): JSX.Element {
  const { id, status, openedAt, awaited, displaced } = table;
  const notes = displaced
    ? [listingWords.displaced]
    : [status === 'lobby' && listingWords.notStarted, !awaited && listingWords.openedAt(openedAt)];
  const action = awaited ? turnWords.yourMove : homeWords.goBack;
  const link = {
    to: `t/${id}`,
    label: displaced ? homeWords.seatMoved : action,
    class: displaced ? 'costly' : awaited ? 'primary' : 'inviting',
  };
  return (
    <TableRow table={table} notes={notes} link={link}>
      <ArmedButton price={homeWords.hidePrice} onClick={hide}>
        {homeWords.hide}
      </ArmedButton>
    </TableRow>
  );
}

/** Every unfinished game in which this browser has a seat, and any in which a host's code took it. */
export function YourGames({ tables }: { tables: OwnListing[] }): JSX.Element | null {
  // A list that was already on its way may still have them. Opening one again gives it a new time.
  const [hidden, setHidden] = useState<string[]>([]);
  const keyOf = ({ id, openedAt }: OwnListing): string => `${id} ${openedAt}`;
  const hide = (table: OwnListing): void => {
    callAsPlayer('player/hidden', { id: table.id }).then(
      () => setHidden((earlier) => [...earlier, keyOf(table)]),
      warnOf,
    );
  };
  const shown = tables.filter((table) => !hidden.includes(keyOf(table)));
  if (shown.length === 0) return null;
  return (
    <section class="yours" aria-label={homeWords.yourGames}>
      <h2>{homeWords.yourGames}</h2>
      <ul>
        {shown.map((table) => (
          <YourGame key={table.id} table={table} hide={() => hide(table)} />
        ))}
      </ul>
    </section>
  );
}
