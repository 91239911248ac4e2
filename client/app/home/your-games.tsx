import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import type { Listing } from '#shared/table/listing.ts';
import { ApiError, callApi } from '../api.ts';
import { ArmedButton, Button } from '../controls.tsx';
import { findRematches, markEnded } from '../held-seats.ts';
import { goTo } from '../router.ts';
import { markUnfinished, tokenFor, unfinishedTables } from '../seats.ts';
import { usePolled } from '../use-polled.ts';
import { TableRow } from './table-row.tsx';

interface YourGameProps {
  id: string;
  openedAt: number;
  drop(): void;
}

function YourGame({ id, openedAt, drop }: YourGameProps): JSX.Element | null {
  const { value: table, error } = usePolled(
    () => callApi<Listing>(`tables/${id}/listing`, { token: tokenFor(id) ?? '' }),
    (listing) => listing?.untimed === true,
  );
  const over = table?.status === 'ended' || (error instanceof ApiError && error.status === 404);
  useEffect(() => {
    if (table?.status === 'ended') markEnded(id);
    if (over) drop();
  }, [over]);
  if (!table || over) return null;
  return (
    <TableRow
      table={table}
      notes={[
        table.status === 'lobby' && words.listing.notStarted,
        words.listing.openedAt(openedAt),
      ]}
    >
      <ArmedButton price={words.home.hidePrice} onClick={drop}>
        {words.home.hide}
      </ArmedButton>
      <Button class={table.awaited ? 'primary' : 'inviting'} onClick={() => goTo(`t/${id}`)}>
        {table.awaited ? words.turns.yourMove : words.home.goBack}
      </Button>
    </TableRow>
  );
}

/** Every unfinished game in which this browser holds a seat. */
export function YourGames(): JSX.Element | null {
  const [games, setGames] = useState(unfinishedTables);
  usePolled(() => findRematches().finally(() => setGames(unfinishedTables())));
  const drop = (id: string): void => {
    markUnfinished(id, false);
    setGames(unfinishedTables());
  };
  if (games.length === 0) return null;
  return (
    <section class="yours" aria-label={words.home.yourGames}>
      <h2>{words.home.yourGames}</h2>
      <ul>
        {games.map((game) => (
          <YourGame key={game.id} {...game} drop={() => drop(game.id)} />
        ))}
      </ul>
    </section>
  );
}
