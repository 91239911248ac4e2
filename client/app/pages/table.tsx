import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ApiError, messageOf } from '../api.ts';
import { Connection } from '../connection.ts';
import { Button } from '../controls.tsx';
import type { Catalogue } from '../game-client.ts';
import { remember } from '../memory.ts';
import { forgetToken, startingAtOnce, tokenFor } from '../seats.ts';
import { PauseCover, SeatBanner } from '../table-controls.tsx';
import { useLoaded } from '../use-loaded.ts';
import { Invitation } from './invitation.tsx';
import { Lobby } from './lobby.tsx';
import { Loading, Notice } from './notice.tsx';

interface ConnectedProps {
  catalogue: Catalogue;
  id: string;
  token: string | undefined;
}

function Connected({ catalogue, id, token }: ConnectedProps): JSX.Element {
  const connection = useMemo(() => new Connection(id, token), [id, token]);
  useEffect(() => () => connection.close(), [connection]);
  const link = connection.link.value;
  const table = connection.table.value;
  const game = useLoaded(async () => catalogue.games[table?.game ?? '']?.(), table?.game);

  // Waiting for the game's code first keeps the start from happening behind a loading screen.
  const startsItself = startingAtOnce.has(id) && table?.status === 'lobby';
  useEffect(() => {
    if (startsItself && game.value) connection.request({ type: 'start' });
  }, [startsItself, game.value, connection]);

  const unfinished = table && table.status !== 'ended';
  useEffect(() => {
    if (token && unfinished !== undefined) remember('unfinished', unfinished ? id : '');
  }, [id, token, unfinished]);

  if (link instanceof ApiError) {
    const retry = (): void => {
      forgetToken(id);
      location.reload();
    };
    return (
      <Notice title="This table cannot be opened">
        <p>{link.message}</p>
        {link.status === 401 && <Button onClick={retry}>Go on without that seat</Button>}
      </Notice>
    );
  }
  if (link === 'replaced') {
    return (
      <Notice title="Your seat is open in another tab">
        <Button class="primary" onClick={() => location.reload()}>
          Play here instead
        </Button>
      </Notice>
    );
  }
  if (game.error) return <Notice title="The game did not load">{messageOf(game.error)}</Notice>;
  if (!table || !game.value || startsItself) return <Loading />;
  return (
    <>
      {table.status === 'lobby' ? (
        <Lobby connection={connection} table={table} game={game.value} />
      ) : (
        <game.value.Screen connection={connection} />
      )}
      <PauseCover connection={connection} />
      <SeatBanner connection={connection} />
    </>
  );
}

interface TablePageProps {
  catalogue: Catalogue;
  id: string;
  watching: boolean;
}

export function TablePage({ catalogue, id, watching }: TablePageProps): JSX.Element {
  const [token, setToken] = useState(watching ? undefined : tokenFor(id));
  if (!watching && !token) return <Invitation id={id} onSeated={() => setToken(tokenFor(id))} />;
  return <Connected catalogue={catalogue} id={id} token={token} />;
}
