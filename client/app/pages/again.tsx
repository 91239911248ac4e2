import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { DealListing } from '#shared/table/listing.ts';
import { callApi, messageOf } from '../api.ts';
import { useCover } from '../catalogue.tsx';
import { createTableAgain, playSoloAgain } from '../seats.ts';
import { useLoaded } from '../use-loaded.ts';
import { NameForm } from './name-form.tsx';
import { Loading, NewTable, Notice } from './notice.tsx';

function Gathering({ id, deal }: { id: string; deal: DealListing }): JSX.Element {
  return (
    <Notice title={words.deals.again}>
      <strong>{useCover(deal.game).describe(deal.options)}</strong>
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
  const { value: deal, error } = useLoaded(async () => {
    const found = await callApi<DealListing>(`tables/${id}/again`);
    if (found.seats === 1) await playSoloAgain(id);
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
