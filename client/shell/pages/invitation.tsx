import type { JSX } from 'preact';
import { refusalText } from '#client/kit/commands/refusals.ts';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Listing } from '#shared/table/listing.ts';
import { callApi, messageOf } from '../connection/api.ts';
import { refusalWords } from '../connection/refusal-words.ts';
import { usePolled } from '../connection/use-polled.ts';
import { CodeForm } from '../home/code-form.tsx';
import { TableRow } from '../home/table-row.tsx';
import { keepInvitation, takeSeat } from '../player/seats.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { goTo } from '../router.ts';
import { commonWords } from '../words.ts';
import { NameForm } from './name-form.tsx';
import { Loading, NewTable, Notice } from './notice.tsx';
import { dismissedWords, invitationWords, pageWords } from './words.ts';

export function Unopened({ error }: { error: unknown }): JSX.Element {
  return (
    <Notice title={pageWords.unopened}>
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
          {invitationWords.replay}
        </Button>
      )}
      <Button
        class={closed && !ended ? 'primary' : ''}
        whyNot={watchable ? undefined : refusalWords.noSpectators}
        onClick={watch}
      >
        {ended ? invitationWords.ending : commonWords.watch}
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
  const title = closed ? refusalText(closed) : invitationWords.title;
  return (
    <Notice title={displaced ? dismissedWords.seatReissued.title : title}>
      {displaced && <p role="alert">{refusalWords.seatReissued}</p>}
      <ul>
        <TableRow table={table} notes={[]} />
      </ul>
      {!closed && <StorageWarning />}
      {!closed && (
        <NameForm
          action={commonWords.takeASeat}
          submit={(name) => takeSeat(id, name).then(onSeated)}
        />
      )}
      <Looking id={id} table={table} />
      {closed && <NewTable game={table.game} />}
      {closed?.code === 'started' && !displaced && <small>{invitationWords.seatElsewhere}</small>}
    </Notice>
  );
}
