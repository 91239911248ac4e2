import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ViewMode } from '#client/kit/feed.ts';
import { recall, remember } from '#client/kit/local-storage.ts';
import { useCatalogue } from '../catalogue.tsx';
import { ApiError, messageOf } from '../connection/api.ts';
import { Connection } from '../connection/connection.ts';
import { usePolled } from '../connection/use-polled.ts';
import { stayInTouch } from '../groups/table-group.tsx';
import { findSeat, keepInvitation } from '../player/seats.ts';
import { addressOf } from '../router.ts';
import { announceWaits } from '../table/awaited.tsx';
import { SECONDS_TO_GO } from '../table/next-game.tsx';
import { pauseWhenHidden } from '../table/pause.tsx';
import { AtTable } from './at-table.tsx';
import { Invitation, Unopened } from './invitation.tsx';
import { CannotConnect, Loading } from './notice.tsx';

/** How long a broadcast stays on an ending before it follows the players to their next table. */
const ENDING_SHOWN_MS = 15_000;

function useConnection(id: string, viewMode: ViewMode): Connection {
  const connection = useMemo(() => new Connection(id, viewMode), [id, viewMode]);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}

function Seated({ id }: { id: string }): JSX.Element {
  const connection = useConnection(id, 'playing');
  const { status, startsWhenReady, rematch } = connection.table.value ?? {};
  const awaitsGroup = status === 'lobby' && startsWhenReady && !rematch;
  const { invitation, group } = connection.seat.value ?? {};
  // People invite others by copying the address.
  useEffect(
    () => (invitation ? history.replaceState(null, '', addressOf(`t/${invitation}`)) : undefined),
    [invitation],
  );
  useEffect(() => (group ? stayInTouch(group) : undefined), [group]);
  // The first coming to a rematch, by any road, counts as joining it.
  useEffect(() => {
    if (!awaitsGroup || recall('rematch joined') === id) return;
    remember('rematch joined', id);
    connection.request({ type: 'ready', ready: true });
  }, [connection, awaitsGroup]);
  useEffect(() => pauseWhenHidden(connection), [connection]);
  const catalogue = useCatalogue();
  useEffect(() => announceWaits(connection, catalogue), [connection, catalogue]);
  return <AtTable connection={connection} />;
}

/** Nobody is offered a seat until it is known that they have none. */
export function PlayPage({ id }: { id: string }): JSX.Element {
  const [hasSatDown, setHasSatDown] = useState(false);
  const { value: found, error } = usePolled(
    () => findSeat(id),
    (answer) => answer === undefined,
  );
  if (error instanceof ApiError && !error.isFinal && !found)
    return <CannotConnect why={messageOf(error)} />;
  if (!found) return error ? <Unopened error={error} /> : <Loading />;
  if (found.id || hasSatDown) return <Seated id={found.id ?? id} />;
  return <Invitation id={id} displaced={found.displaced} onSeated={() => setHasSatDown(true)} />;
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
  const { rematch, status, nextGame } = connection.table.value ?? {};
  useEffect(() => {
    const delay = status === 'lobby' ? 0 : nextGame ? SECONDS_TO_GO * 1000 : ENDING_SHOWN_MS;
    const timer = rematch ? setTimeout(() => setId(rematch), delay) : undefined;
    return () => clearTimeout(timer);
  }, [rematch, status, nextGame]);
  return <AtTable key={id} connection={connection} />;
}
