import type { JSX } from 'preact';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/shell.ts';
import { required } from '#shared/lists.ts';
import type { DealListing } from '#shared/table/listing.ts';
import { callApi, messageOf } from '../api.ts';
import { coverOf, useCatalogue, useCover } from '../catalogue.tsx';
import { createTableAgain, playSoloAgain } from '../seats.ts';
import { useLoaded } from '../use-loaded.ts';
import { NameForm } from './name-form.tsx';
import { Loading, NewTable, Notice } from './notice.tsx';

function Gathering({ id, deal }: { id: string; deal: DealListing }): JSX.Element {
  const cover = useCover(deal.game);
  return (
    <Notice title={cover.words.again}>
      <strong>{noteList([cover.words.title, cover.describe(deal.options)])}</strong>
      <p class="muted">{words.deals.terms(deal)}</p>
      <NameForm
        action={words.common.createTheTable}
        submit={(name) => createTableAgain(id, name)}
      />
    </Notice>
  );
}

/** The link to a finished game's deal. That of a solo game goes straight to the board. */
export function AgainPage({ id }: { id: string }): JSX.Element {
  const catalogue = useCatalogue();
  const { value: deal, error } = useLoaded(async () => {
    const found = await callApi<DealListing>(`tables/${id}/again`);
    const cover = required(coverOf(catalogue, found.game), 'game');
    if (found.seats === 1) await playSoloAgain(cover, id);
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
  return deal && deal.seats > 1 ? <Gathering id={id} deal={deal} /> : <Loading />;
}
