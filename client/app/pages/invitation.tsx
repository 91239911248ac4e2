import type { JSX } from 'preact';
import type { TableStatus } from '#shared/table/state.ts';
import { callApi, messageOf } from '../api.ts';
import { Button } from '../controls.tsx';
import { goTo } from '../router.ts';
import { takeSeat } from '../seats.ts';
import { useLoaded } from '../use-loaded.ts';
import { NameForm } from './name-form.tsx';
import { Loading, Notice } from './notice.tsx';

interface Summary {
  status: TableStatus;
  seats: { name: string }[];
}

/** What someone without a seat sees on opening a table's link. */
export function Invitation({ id, onSeated }: { id: string; onSeated(): void }): JSX.Element {
  const { value: table, error } = useLoaded(() => callApi<Summary>(`tables/${id}`), id);
  if (error) return <Notice title="This table cannot be opened">{messageOf(error)}</Notice>;
  if (!table) return <Loading />;

  const open = table.status === 'lobby';
  const closedTitle = `This game has ${table.status === 'ended' ? 'ended' : 'already started'}`;
  return (
    <Notice title={open ? 'You are invited' : closedTitle}>
      <p class="muted">At the table: {table.seats.map(({ name }) => name).join(', ')}</p>
      {open && (
        <NameForm action="Take a seat" submit={(name) => takeSeat(id, name).then(onSeated)} />
      )}
      <Button onClick={() => goTo(`t/${id}/watch`)}>Watch</Button>
    </Notice>
  );
}
