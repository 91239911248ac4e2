import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import { warn } from '#client/kit/controls/toasts.tsx';
import type { OwnListing } from '#shared/table/player.ts';
import { messageOf } from '../connection/api.ts';
import { callAsPlayer } from '../player/player.ts';
import { goTo } from '../router.ts';
import { turnWords } from '../table/turn-words.ts';
import { TableRow } from './table-row.tsx';
import { homeWords, listingWords } from './words.ts';

function YourGame({ table, hide }: { table: OwnListing; hide(): void }): JSX.Element {
  const { id, status, openedAt, awaited, displaced } = table;
  const notes = displaced
    ? [listingWords.displaced]
    : [status === 'lobby' && listingWords.notStarted, listingWords.openedAt(openedAt)];
  const action = awaited ? turnWords.yourMove : homeWords.goBack;
  return (
    <TableRow table={table} notes={notes}>
      <ArmedButton price={homeWords.hidePrice} onClick={hide}>
        {homeWords.hide}
      </ArmedButton>
      <Button
        class={displaced ? 'costly' : awaited ? 'primary' : 'inviting'}
        onClick={() => goTo(`t/${id}`)}
      >
        {displaced ? homeWords.seatMoved : action}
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
