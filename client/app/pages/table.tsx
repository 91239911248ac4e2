import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { messageOf } from '../api.ts';
import { useCatalogue } from '../catalogue.tsx';
import { Connection } from '../connection.ts';
import type { Stance } from '../feed.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { addressOf } from '../router.ts';
import { markUnfinished, startingAtOnce, tokenFor } from '../seats.ts';
import { SeatBanner } from '../table/banner.tsx';
import { RulesSheet } from '../table/menu.tsx';
import { PauseCover, pauseWhenHidden } from '../table/pause.tsx';
import { useLoaded } from '../use-loaded.ts';
import { keepAwake } from '../wake-lock.ts';
import { Dismissed } from './dismissed.tsx';
import { Invitation } from './invitation.tsx';
import { Loading, Notice } from './notice.tsx';

/** How long a broadcast stays on an ending before it follows the group to its rematch. */
const ENDING_SHOWN_MS = 15_000;

function useConnection(id: string, stance: Stance, token?: string): Connection {
  const connection = useMemo(() => new Connection(id, stance, token), [id, stance, token]);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}

function AtTable({ connection }: { connection: Connection }): JSX.Element {
  const { tableId: id, token } = connection;
  const [link, table] = [connection.link.value, connection.table.value];
  const cover = useCatalogue().games[table?.game ?? ''];
  const game = useLoaded(async () => cover?.load(), cover);

  // Waiting for the game's code first keeps the start from happening behind a loading screen.
  const startsItself = startingAtOnce.has(id) && table?.status === 'lobby';
  useEffect(() => {
    if (startsItself && game.value) connection.request({ type: 'start' });
  }, [startsItself, game.value, connection]);

  const inPlay = table?.status === 'playing' || table?.status === 'lobby';
  useEffect(() => (inPlay ? keepAwake() : undefined), [inPlay]);

  if (link !== 'online' && link !== 'connecting') {
    return <Dismissed id={id} token={token} why={link} />;
  }
  if (game.error) return <Notice title={words.pages.gameNotLoaded}>{messageOf(game.error)}</Notice>;
  if (!table || !game.value || startsItself) return <Loading />;
  return (
    <>
      {table.status === 'lobby' ? (
        <Lobby feed={connection} table={table} game={game.value} />
      ) : (
        <div inert={table.status === 'paused'} class={table.status === 'paused' ? 'covered' : ''}>
          <game.value.Screen feed={connection} />
        </div>
      )}
      {table.status === 'paused' && <PauseCover feed={connection} table={table} />}
      <SeatBanner connection={connection} />
      <RulesSheet />
    </>
  );
}

function Seated({ id, token }: { id: string; token: string }): JSX.Element {
  const connection = useConnection(id, 'playing', token);
  const status = connection.table.value?.status;
  useEffect(() => status && markUnfinished(id, status !== 'ended'), [id, status]);
  useEffect(() => pauseWhenHidden(connection), [connection]);
  return <AtTable connection={connection} />;
}

export function PlayPage({ id }: { id: string }): JSX.Element {
  const [token, setToken] = useState(tokenFor(id));
  if (!token) return <Invitation id={id} onSeated={() => setToken(tokenFor(id))} />;
  return <Seated id={id} token={token} />;
}

export function WatchPage({ id }: { id: string }): JSX.Element {
  const connection = useConnection(id, 'watching');
  const watchId = connection.table.value?.watchId;
  // Whoever copies a spectator's address must not be passing on the invitation.
  useEffect(() => {
    if (watchId) history.replaceState(null, '', addressOf(`t/${watchId}/watch`));
  }, [watchId]);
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
