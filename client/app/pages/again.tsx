import type { JSX } from 'preact';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/shell.ts';
import { required } from '#shared/lists.ts';
import type { DealListing } from '#shared/table/listing.ts';
import { messageOf } from '../api.ts';
import { coverOf, useCatalogue, useCover } from '../catalogue.tsx';
import { callAsPlayer, keepsNothing } from '../player.ts';
import { createTableAgain, playSoloAgain } from '../seats.ts';
import { StorageWarning } from '../storage-warning.tsx';
import { useLoaded } from '../use-loaded.ts';
import { NameForm } from './name-form.tsx';
import { Loading, NewTable, Notice } from './notice.tsx';

function Gathering({ id, deal }: { id: string; deal: DealListing }): JSX.Element {
  const cover = useCover(deal.game);
  return (
    <Notice title={cover.words.again}>
      <strong>{noteList([cover.words.title, cover.describe(deal.options)])}</strong>
      <p class="muted">{words.deals.terms(deal)}</p>
      <StorageWarning />
      <NameForm
        action={words.common.createTheTable}
        submit={(name) => createTableAgain(id, name)}
      />
    </Notice>
  );
}

/** A player whose browser would lose the seat is told first. */
function startsAtOnce({ seats }: DealListing): boolean {
  return seats === 1 && !keepsNothing.value;
}

/** The link to a finished game's deal. That of a solo game goes straight to the board. */
export function AgainPage({ id }: { id: string }): JSX.Element {
  const catalogue = useCatalogue();
  const { value: deal, error } = useLoaded(async () => {
    const found = await callAsPlayer<DealListing>(`tables/${id}/again`);
    const cover = required(coverOf(catalogue, found.game), 'game');
    if (startsAtOnce(found)) await playSoloAgain(cover, id);
    return found;
  }, id);
  if (error) {
    return (
      <Notice title={words.deals.unavailable}>
        <p>{messageOf(error)}</p>
        <NewTable />
      </Notice>
    );
  }
  return deal && !startsAtOnce(deal) ? <Gathering id={id} deal={deal} /> : <Loading />;
}
