import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useCatalogue } from '../catalogue.tsx';
import { Connection } from '../connection.ts';
import type { Stance } from '../feed.ts';
import { claimHeldSeat, findHeldSeat, markEnded } from '../held-seats.ts';
import { addressOf } from '../router.ts';
import { keepInvitation, markUnfinished, tokenFor } from '../seats.ts';
import { announceWaits } from '../table/awaited.tsx';
import { pauseWhenHidden } from '../table/pause.tsx';
import { useLoaded } from '../use-loaded.ts';
import { AtTable } from './at-table.tsx';
import { Invitation } from './invitation.tsx';
import { Loading } from './notice.tsx';

/** How long a broadcast stays on an ending before it follows the group to its rematch. */
const ENDING_SHOWN_MS = 15_000;

function useConnection(id: string, stance: Stance, token?: string): Connection {
  const connection = useMemo(() => new Connection(id, stance, token), [id, stance, token]);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}

function Seated({ id, token }: { id: string; token: string }): JSX.Element {
  const connection = useConnection(id, 'playing', token);
  const { status, startsWhenReady } = connection.table.value ?? {};
  useEffect(() => {
    if (status === 'ended') markEnded(id);
    else if (status) markUnfinished(id, true);
  }, [id, status]);
  // Coming to a rematch by any road counts as joining it.
  useEffect(() => {
    const joins = status && claimHeldSeat(id) && status === 'lobby' && startsWhenReady;
    if (joins) connection.request({ type: 'ready', ready: true });
  }, [connection, status]);
  useEffect(() => pauseWhenHidden(connection), [connection]);
  const catalogue = useCatalogue();
  useEffect(() => announceWaits(connection, catalogue), [connection, catalogue]);
  return <AtTable connection={connection} />;
}

/** Nobody is offered a seat until it is known that none is held for them. */
function Unseated({ id, onSeated }: { id: string; onSeated(table: string): void }): JSX.Element {
  const { value: none, error } = useLoaded(async () => {
    const held = await findHeldSeat(id);
    if (held) onSeated(held);
    return !held;
  }, id);
  return none || error ? <Invitation id={id} onSeated={() => onSeated(id)} /> : <Loading />;
}

export function PlayPage({ id }: { id: string }): JSX.Element {
  const seatAt = (table: string) => ({ table, token: tokenFor(table) });
  const [{ table, token }, setSeat] = useState(seatAt(id));
  if (!token) return <Unseated id={id} onSeated={(found) => setSeat(seatAt(found))} />;
  return <Seated id={table} token={token} />;
}

export function WatchPage({ id }: { id: string }): JSX.Element {
  const connection = useConnection(id, 'watching');
  const watchId = connection.table.value?.watchId;
  // Whoever copies a spectator's address must not be passing on the invitation.
  useEffect(() => {
    if (!watchId) return;
    keepInvitation(watchId, id);
    history.replaceState(null, '', addressOf(`t/${watchId}/watch`));
  }, [id, watchId]);
  return <AtTable connection={connection} />;
}

/** The table's code moves from the address into the tab's history, where a reload finds it. */
export function BroadcastPage({ id: first }: { id: string }): JSX.Element {
  const [id, setId] = useState(first);
  const connection = useConnection(id, 'broadcast');
  useEffect(() => history.replaceState(id, '', addressOf('broadcast')), [id]);
  const rematch = connection.table.value?.rematch;
  useEffect(() => {
    const timer = rematch ? setTimeout(() => setId(rematch), ENDING_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [rematch]);
  return <AtTable key={id} connection={connection} />;
}
