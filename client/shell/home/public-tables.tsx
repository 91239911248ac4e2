import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Listing } from '#shared/table/listing.ts';
import { useManifest } from '../catalogue.tsx';
import { messageOf } from '../connection/api.ts';
import { goTo } from '../router.ts';
import { commonWords } from '../words.ts';
import { TableRow } from './table-row.tsx';
import { homeWords, listingWords } from './words.ts';

function OpenTable({ table }: { table: Listing }): JSX.Element {
  return (
    <TableRow table={table} notes={[]}>
      <Button class="inviting" onClick={() => goTo(`t/${table.id}`)}>
        {homeWords.sitDown}
      </Button>
    </TableRow>
  );
}

function LiveGame({ table }: { table: Listing }): JSX.Element {
  const { turn, watching } = table.live ?? {};
  const manifest = useManifest(table.game);
  const notes = [
    turn !== undefined && manifest.words.turn(turn),
    table.status === 'paused' && listingWords.paused,
    !!watching && listingWords.watching(watching),
  ];
  return (
    <TableRow table={table} notes={notes}>
      <Button onClick={() => goTo(`t/${table.watchId}/watch`)}>{commonWords.watch}</Button>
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
      <section aria-label={homeWords.openTables}>
        <h2>{homeWords.openTables}</h2>
        <ul>
          {open.map((table) => (
            <OpenTable key={table.id} table={table} />
          ))}
          {open.length === 0 && none(homeWords.noOpenTables)}
        </ul>
      </section>
      <section aria-label={homeWords.liveGames}>
        <h2 class={live.length > 0 ? 'live' : ''}>{homeWords.liveGames}</h2>
        <ul>
          {live.map((table) => (
            <LiveGame key={table.id} table={table} />
          ))}
          {live.length === 0 && none(homeWords.noLiveGames)}
        </ul>
      </section>
    </>
  );
}
