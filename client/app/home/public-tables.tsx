import type { JSX } from 'preact';
import type { Listing } from '#shared/table/listing.ts';
import { callApi, messageOf } from '../api.ts';
import { Button } from '../controls.tsx';
import { goTo } from '../router.ts';
import { usePolled } from '../use-polled.ts';
import { TableRow } from './table-row.tsx';

function OpenTable({ table }: { table: Listing }): JSX.Element {
  return (
    <TableRow table={table} notes={[]}>
      <Button class="inviting" onClick={() => goTo(`t/${table.id}`)}>
        Sit down
      </Button>
    </TableRow>
  );
}

function LiveGame({ table }: { table: Listing }): JSX.Element {
  const { stage, watching } = table.live ?? {};
  const notes = [
    stage,
    table.status === 'paused' && 'paused',
    !!watching && `${watching} watching`,
  ];
  return (
    <TableRow table={table} notes={notes}>
      <Button onClick={() => goTo(`t/${table.watchId}/watch`)}>Watch</Button>
    </TableRow>
  );
}

/** The listed tables that someone is at, or has just been. */
export function PublicTables(): JSX.Element {
  const { value, error } = usePolled(() => callApi<Listing[]>('tables'));
  const inUse = value?.filter(({ live }) => live) ?? [];
  const open = inUse.filter(({ closed }) => !closed);
  const live = inUse.filter(({ status, watchable }) => status !== 'lobby' && watchable);
  const none = (text: string): JSX.Element => (
    <li class="muted">{error ? messageOf(error) : value && text}</li>
  );
  return (
    <>
      <section aria-label="Open tables">
        <h2>Open tables</h2>
        <ul>
          {open.map((table) => (
            <OpenTable key={table.id} table={table} />
          ))}
          {open.length === 0 && none('None just now. Create a table, and list it here.')}
        </ul>
      </section>
      <section aria-label="Live games">
        <h2 class={live.length > 0 ? 'live' : ''}>Live games</h2>
        <ul>
          {live.map((table) => (
            <LiveGame key={table.id} table={table} />
          ))}
          {live.length === 0 && none('No listed game is being played.')}
        </ul>
      </section>
    </>
  );
}
