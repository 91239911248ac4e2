import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import { useManifest } from '../catalogue.tsx';
import { dealWords } from '../home/deal-words.ts';
import { LinkField } from '../lobby/sharing.tsx';
import { addressOf, goTo } from '../router.ts';
import { commonWords } from '../words.ts';
import { endOfGameWords } from './words.ts';

async function joinRematch(feed: Feed): Promise<void> {
  const id = (await feed.request({ type: 'rematch' })) && feed.seat.value?.rematch;
  if (id) goTo(`t/${id}`);
}

/** By the watch code, so that passing it on gives nobody the invitation. */
function SameDeal({ table: { game, watchId } }: { table: TableView }): JSX.Element {
  const page = `t/${watchId}/again`;
  return (
    <LinkField label={useManifest(game).words.again} link={addressOf(page)}>
      <Button onClick={() => goTo(page)}>{dealWords.play}</Button>
    </LinkField>
  );
}

/** Where to go from a game's ending. */
export function EndOfGameLinks({
  feed,
  urgesRematch = true,
  rematchLabel,
}: {
  feed: Feed;
  urgesRematch?: boolean;
  rematchLabel?: string;
}): JSX.Element | null {
  const table = feed.table.value;
  if (!table || feed.viewMode === 'broadcast' || feed.viewMode === 'replay') return null;
  const { rematch, watchId, repeatable } = table;
  return (
    <>
      <div class="row even afterwards">
        {feed.mySeat.value ? (
          <Button class={urgesRematch ? 'primary' : ''} onClick={() => joinRematch(feed)}>
            {rematchLabel ?? (rematch ? endOfGameWords.joinRematch : endOfGameWords.rematch)}
          </Button>
        ) : (
          rematch && (
            <Button class="primary" onClick={() => goTo(`t/${rematch}/watch`)}>
              {endOfGameWords.watchRematch}
            </Button>
          )
        )}
        <Button onClick={() => goTo(`t/${watchId}/replay`)}>{endOfGameWords.replay}</Button>
        <Button onClick={() => goTo('')}>{commonWords.frontPage}</Button>
      </div>
      {repeatable && <SameDeal table={table} />}
    </>
  );
}
