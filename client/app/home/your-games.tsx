import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import type { OwnListing } from '#shared/table/player.ts';
import { messageOf } from '../api.ts';
import { ArmedButton, Button } from '../controls.tsx';
import { callAsPlayer } from '../player.ts';
import { goTo } from '../router.ts';
import { warn } from '../toasts.tsx';
import { TableRow } from './table-row.tsx';

function YourGame({ table, hide }: { table: OwnListing; hide(): void }): JSX.Element {
  const { id, status, openedAt, awaited, displaced } = table;
  const notes = displaced
    ? [words.listing.displaced]
    : [status === 'lobby' && words.listing.notStarted, words.listing.openedAt(openedAt)];
  const action = awaited ? words.turns.yourMove : words.home.goBack;
  return (
    <TableRow table={table} notes={notes}>
      <ArmedButton price={words.home.hidePrice} onClick={hide}>
        {words.home.hide}
      </ArmedButton>
      <Button
        class={displaced ? 'costly' : awaited ? 'primary' : 'inviting'}
        onClick={() => goTo(`t/${id}`)}
      >
        {displaced ? words.home.seatMoved : action}
      </Button>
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
      (error: unknown) => warn(messageOf(error)),
    );
  };
  const shown = tables.filter((table) => !hidden.includes(keyOf(table)));
  if (shown.length === 0) return null;
  return (
    <section class="yours" aria-label={words.home.yourGames}>
      <h2>{words.home.yourGames}</h2>
      <ul>
        {shown.map((table) => (
          <YourGame key={table.id} table={table} hide={() => hide(table)} />
        ))}
      </ul>
    </section>
  );
}
