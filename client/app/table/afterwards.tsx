import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { goTo } from '../router.ts';
import { keepSeat, tokenFor } from '../seats.ts';

async function joinRematch(feed: Feed): Promise<void> {
  const token = tokenFor(feed.tableId);
  const id = (await feed.request({ type: 'rematch' })) && feed.seat.value?.rematch;
  if (!id || !token) return;
  keepSeat(id, token);
  goTo(`t/${id}`);
}

/** Where to go from a game's ending. */
export function Afterwards({ feed }: { feed: Feed }): JSX.Element | null {
  const { rematch, watchId } = feed.table.value ?? {};
  if (feed.stance === 'broadcast' || feed.stance === 'replay') return null;
  return (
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
  );
}
