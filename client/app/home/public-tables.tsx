import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { Listing } from '#shared/table/listing.ts';
import { messageOf } from '../api.ts';
import { useCover } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import { goTo } from '../router.ts';
import { TableRow } from './table-row.tsx';

function OpenTable({ table }: { table: Listing }): JSX.Element {
  return (
    <TableRow table={table} notes={[]}>
      <Button class="inviting" onClick={() => goTo(`t/${table.id}`)}>
        {words.home.sitDown}
      </Button>
    </TableRow>
  );
}

function LiveGame({ table }: { table: Listing }): JSX.Element {
  const { turn, watching } = table.live ?? {};
  const cover = useCover(table.game);
  const notes = [
    turn !== undefined && cover.words.turn(turn),
    table.status === 'paused' && words.listing.paused,
    !!watching && words.listing.watching(watching),
  ];
  return (
    <TableRow table={table} notes={notes}>
      <Button onClick={() => goTo(`t/${table.watchId}/watch`)}>{words.common.watch}</Button>
    </TableRow>
  );
}

/** The listed tables that someone is at. */
export function PublicTables({
  tables,
  error,
}: {
  tables?: Listing[];
  error?: unknown;
}): JSX.Element {
  const inUse = tables?.filter(({ live }) => live) ?? [];
  const open = inUse.filter(({ closed }) => !closed);
  const live = inUse.filter(({ status, watchable }) => status !== 'lobby' && watchable);
  const none = (text: string): JSX.Element => (
    <li class="muted">{error ? messageOf(error) : tables && text}</li>
  );
  return (
    <>
      <section aria-label={words.home.openTables}>
        <h2>{words.home.openTables}</h2>
        <ul>
          {open.map((table) => (
            <OpenTable key={table.id} table={table} />
          ))}
          {open.length === 0 && none(words.home.noOpenTables)}
        </ul>
      </section>
      <section aria-label={words.home.liveGames}>
        <h2 class={live.length > 0 ? 'live' : ''}>{words.home.liveGames}</h2>
        <ul>
          {live.map((table) => (
            <LiveGame key={table.id} table={table} />
          ))}
          {live.length === 0 && none(words.home.noLiveGames)}
        </ul>
      </section>
    </>
  );
}
