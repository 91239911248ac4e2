import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import { useManifest } from '../catalogue.tsx';
import { TablesDailyResult } from '../daily/result.tsx';
import { TableGroup } from '../groups/table-group.tsx';
import { dealWords } from '../home/deal-words.ts';
import { LinkField } from '../lobby/sharing.tsx';
import { addressOf, goTo } from '../router.ts';
import { commonWords } from '../words.ts';
import { nextPageOf, OtherGames } from './next-game.tsx';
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

interface Props {
  feed: Feed;
  urgesRematch?: boolean;
  rematchLabel?: string;
}

function WayOn({
  feed,
  table,
  urgesRematch = true,
  rematchLabel,
}: Props & { table: TableView }): JSX.Element | null {
  const { rematch, game, nextGame } = table;
  const { title } = useManifest(nextGame ?? game).words;
  if (feed.mySeat.value && !nextGame)
    return (
      <Button class={urgesRematch ? 'primary' : ''} onClick={() => joinRematch(feed)}>
        {rematchLabel ?? (rematch ? endOfGameWords.joinRematch : endOfGameWords.rematch)}
      </Button>
    );
  const page = nextPageOf(feed);
  if (!page) return null;
  return (
    <Button class="primary" onClick={() => goTo(page)}>
      {nextGame ? endOfGameWords.join(title) : endOfGameWords.watchRematch}
    </Button>
  );
}

/** Where to go from a game's ending. */
export function EndOfGameLinks({ feed, ...rematchProps }: Props): JSX.Element | null {
  const table = feed.table.value;
  if (!table || feed.viewMode === 'broadcast' || feed.viewMode === 'replay') return null;
  const { rematch, watchId, repeatable, deal } = table;
  const isSeated = feed.mySeat.value !== undefined;
  return (
    <>
      {isSeated && deal?.day && <TablesDailyResult table={table} day={deal.day} />}
      <div class="row even afterwards">
        <WayOn feed={feed} table={table} {...rematchProps} />
        <Button onClick={() => goTo(`t/${watchId}/replay`)}>{endOfGameWords.replay}</Button>
        <Button onClick={() => goTo('')}>{commonWords.frontPage}</Button>
        {isSeated && !rematch && <OtherGames feed={feed} table={table} />}
      </div>
      <TableGroup feed={feed} />
      {repeatable && <SameDeal table={table} />}
    </>
  );
}
