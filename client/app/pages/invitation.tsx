import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { Listing } from '#shared/table/listing.ts';
import { callApi, messageOf } from '../api.ts';
import { Button } from '../controls.tsx';
import { CodeForm } from '../home/code-form.tsx';
import { TableRow } from '../home/table-row.tsx';
import { refusalText } from '../refusals.ts';
import { goTo } from '../router.ts';
import { keepInvitation, takeSeat } from '../seats.ts';
import { StorageWarning } from '../storage-warning.tsx';
import { usePolled } from '../use-polled.ts';
import { NameForm } from './name-form.tsx';
import { Loading, NewTable, Notice } from './notice.tsx';

export function Unopened({ error }: { error: unknown }): JSX.Element {
  return (
    <Notice title={words.pages.unopened}>
      <p>{messageOf(error)}</p>
      <CodeForm />
      <NewTable />
    </Notice>
  );
}

function Looking({ id, table }: { id: string; table: Listing }): JSX.Element {
  const { status, watchId, watchable, closed } = table;
  const ended = status === 'ended';
  const watch = (): void => {
    keepInvitation(watchId, id);
    goTo(`t/${watchId}/watch`);
  };
  return (
    <>
      {ended && (
        <Button class="primary" onClick={() => goTo(`t/${watchId}/replay`)}>
          {words.invitation.replay}
        </Button>
      )}
      <Button
        class={closed && !ended ? 'primary' : ''}
        whyNot={watchable ? undefined : words.refusals.noSpectators}
        onClick={watch}
      >
        {ended ? words.invitation.ending : words.common.watch}
      </Button>
    </>
  );
}

interface InvitationProps {
  id: string;
  /** A host's code has taken the seat that this browser had. */
  displaced?: boolean;
  onSeated(): void;
}

/** What someone without a seat sees on opening a table's link. A seat that comes free is offered. */
export function Invitation({ id, displaced, onSeated }: InvitationProps): JSX.Element {
  const { value: table, error } = usePolled(() => callApi<Listing>(`tables/${id}/listing`));
  if (!table) return error ? <Unopened error={error} /> : <Loading />;
  const { closed } = table;
  const title = closed ? refusalText(closed) : words.invitation.title;
  return (
    <Notice title={displaced ? words.dismissed.seatReissued.title : title}>
      {displaced && <p role="alert">{words.refusals.seatReissued}</p>}
      <ul>
        <TableRow table={table} notes={[]}>
          {null}
        </TableRow>
      </ul>
      {!closed && <StorageWarning />}
      {!closed && (
        <NameForm
          action={words.common.takeASeat}
          submit={(name) => takeSeat(id, name).then(onSeated)}
        />
      )}
      <Looking id={id} table={table} />
      {closed && <NewTable game={table.game} />}
      {closed?.code === 'started' && !displaced && <small>{words.invitation.seatElsewhere}</small>}
    </Notice>
  );
}
