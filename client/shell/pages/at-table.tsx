import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { manifestOf, useCatalogue } from '../catalogue.tsx';
import { messageOf } from '../connection/api.ts';
import type { Connection } from '../connection/connection.ts';
import { refusalWords } from '../connection/refusal-words.ts';
import { useLoaded } from '../connection/use-loaded.ts';
import { InGame, loadGame } from '../loaded-game.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import { startingAtOnce } from '../player/seats.ts';
import { SeatBanner } from '../table/banner.tsx';
import { EndOfGameLinks } from '../table/end-of-game-links.tsx';
import { HostCodeNotice } from '../table/host-code-notice.tsx';
import { RulesSheet } from '../table/menu.tsx';
import { GoingOn } from '../table/next-game.tsx';
import { PauseCover } from '../table/pause.tsx';
import { keepAwake } from '../table/wake-lock.ts';
import { Dismissed } from './dismissed.tsx';
import { CannotConnect, Loading, Notice } from './notice.tsx';
import { pageWords } from './words.ts';

/** The game has no ending of its own to show. */
function CutOff({ feed }: { feed: Connection }): JSX.Element {
  return (
    <Notice title={pageWords.cutOff}>
      <p>{refusalWords.tooLong}</p>
      <EndOfGameLinks feed={feed} />
    </Notice>
  );
}

/** What a connection shows, whoever is at it: the lobby, the game, or why it is neither. */
export function AtTable({ connection }: { connection: Connection }): JSX.Element {
  const { tableId: id } = connection;
  const [link, table] = [connection.link.value, connection.table.value];
  const manifest = manifestOf(useCatalogue(), table?.game);
  const game = useLoaded(async () => manifest && loadGame(manifest), manifest);

  // Waiting for the game's code first keeps the start from happening behind a loading screen.
  const startsItself = startingAtOnce.has(id) && table?.status === 'lobby';
  useEffect(() => {
    if (startsItself && game.value) connection.request({ type: 'start' });
  }, [startsItself, game.value, connection]);

  const inPlay = table?.status === 'playing' || table?.status === 'lobby';
  useEffect(() => (inPlay ? keepAwake() : undefined), [inPlay]);

  if (connection.waitsForRoom) return <Loading text={pageWords.standBy} />;
  if (link !== 'online' && link !== 'connecting') {
    return <Dismissed why={link} game={table?.game} />;
  }
  if (game.error) return <Notice title={pageWords.gameNotLoaded}>{messageOf(game.error)}</Notice>;
  const obstacle = connection.obstacle.value;
  if (!table && obstacle) return <CannotConnect why={obstacle} />;
  if (table?.cutOff) return <CutOff feed={connection} />;
  if (!table || !game.value || startsItself) return <Loading />;
  // Seats may change places at the start, and the board comes a moment before the word of that.
  const seat = connection.seat.value;
  if (table.status !== 'lobby' && seat && seat.view === undefined) return <Loading />;
  return (
    <InGame game={game.value}>
      {table.status === 'lobby' ? (
        <Lobby feed={connection} table={table} game={game.value} />
      ) : (
        <div inert={table.status === 'paused'} class={table.status === 'paused' ? 'covered' : ''}>
          <game.value.Screen feed={connection} />
        </div>
      )}
      {table.status === 'paused' && <PauseCover feed={connection} table={table} />}
      <div class="banners">
        <SeatBanner connection={connection} />
        {connection.viewMode !== 'broadcast' && <GoingOn feed={connection} table={table} />}
        {connection.viewMode === 'playing' && <HostCodeNotice feed={connection} table={table} />}
      </div>
      {connection.viewMode !== 'broadcast' && <RulesSheet game={table.game} />}
    </InGame>
  );
}
