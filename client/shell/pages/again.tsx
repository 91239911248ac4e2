import type { JSX } from 'preact';
import { noteList } from '#client/kit/grammar.ts';
import { required } from '#shared/lists.ts';
import type { DealListing } from '#shared/table/listing.ts';
import { manifestOf, useCatalogue, useManifest } from '../catalogue.tsx';
import { messageOf } from '../connection/api.ts';
import { useLoaded } from '../connection/use-loaded.ts';
import { dealWords } from '../home/deal-words.ts';
import { callAsPlayer, keepsNothing } from '../player/player.ts';
import { createTableAgain, playSoloAgain } from '../player/seats.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { commonWords } from '../words.ts';
import { NameForm } from './name-form.tsx';
import { Loading, NewTable, Notice } from './notice.tsx';

function Gathering({ id, deal }: { id: string; deal: DealListing }): JSX.Element {
  const manifest = useManifest(deal.game);
  return (
    <Notice title={manifest.words.again}>
      <strong>{noteList([manifest.words.title, manifest.describe(deal.options)])}</strong>
      <p class="muted">{dealWords.terms(deal)}</p>
      <StorageWarning />
      <NameForm action={commonWords.createTheTable} submit={(name) => createTableAgain(id, name)} />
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
    const manifest = required(manifestOf(catalogue, found.game), 'game');
    if (startsAtOnce(found)) await playSoloAgain(manifest, id);
    return found;
  }, id);
  if (error) {
    return (
      <Notice title={dealWords.unavailable}>
        <p>{messageOf(error)}</p>
        <NewTable />
      </Notice>
    );
  }
  return deal && !startsAtOnce(deal) ? <Gathering id={id} deal={deal} /> : <Loading />;
}
