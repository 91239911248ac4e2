import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { TableView } from '#shared/table/state.ts';
import { useCover } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { addressOf, goTo } from '../router.ts';
import { LinkField } from '../sharing.tsx';

async function joinRematch(feed: Feed): Promise<void> {
  const id = (await feed.request({ type: 'rematch' })) && feed.seat.value?.rematch;
  if (id) goTo(`t/${id}`);
}

/** By the watch code, so that passing it on gives nobody the invitation. */
function SameDeal({ table: { game, watchId } }: { table: TableView }): JSX.Element {
  const page = `t/${watchId}/again`;
  return (
    <LinkField label={useCover(game).words.again} link={addressOf(page)}>
      <Button onClick={() => goTo(page)}>{words.deals.play}</Button>
    </LinkField>
  );
}

/** Where to go from a game's ending. */
export function Afterwards({ feed }: { feed: Feed }): JSX.Element | null {
  const table = feed.table.value;
  if (!table || feed.stance === 'broadcast' || feed.stance === 'replay') return null;
  const { rematch, watchId, repeatable } = table;
  return (
    <>
      <div class="row even afterwards">
        {feed.mySeat.value ? (
          <Button class="primary" onClick={() => joinRematch(feed)}>
            {rematch ? words.afterwards.joinRematch : words.afterwards.rematch}
          </Button>
        ) : (
          rematch && (
            <Button class="primary" onClick={() => goTo(`t/${rematch}/watch`)}>
              {words.afterwards.watchRematch}
            </Button>
          )
        )}
        <Button onClick={() => goTo(`t/${watchId}/replay`)}>{words.afterwards.replay}</Button>
        <Button onClick={() => goTo('')}>{words.common.frontPage}</Button>
      </div>
      {repeatable && <SameDeal table={table} />}
    </>
  );
}
