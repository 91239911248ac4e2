import type { ComponentChildren, JSX } from 'preact';
import type { Connection } from './connection.ts';
import { Button } from './controls.tsx';
import { addressOf } from './router.ts';

interface Props {
  connection: Connection;
}

export function PauseButton({ connection }: Props): JSX.Element | null {
  if (!connection.isHost.value || connection.table.value?.status !== 'playing') return null;
  return (
    <Button class="square" label="Pause" onClick={() => connection.request({ type: 'pause' })}>
      <span class="pause-bars" />
    </Button>
  );
}

/** Covers the board, so that a pause gives nobody time to plan. */
export function PauseCover({ connection }: Props): JSX.Element | null {
  const table = connection.table.value;
  if (table?.status !== 'paused') return null;
  return (
    <div class="cover">
      <h1>Paused</h1>
      {connection.isHost.value ? (
        <Button class="primary" onClick={() => connection.request({ type: 'resume' })}>
          Resume
        </Button>
      ) : (
        <p>
          <bdi>{table.seats[table.host]?.name}</bdi> is the host, and can resume the game.
        </p>
      )}
    </div>
  );
}

/** The table's own menu. A game puts its settings in as children. */
export function TableMenu({
  connection,
  children,
}: Props & { children: ComponentChildren }): JSX.Element {
  const table = connection.table.value;
  const mine = table?.seats[connection.seat.value?.seat ?? -1];
  return (
    <>
      <button type="button" class="button square" aria-label="Menu" popovertarget="menu">
        <span class="menu-bars" />
      </button>
      <div id="menu" class="panel menu" popover="auto">
        {children}
        {mine && !mine.standIn && table?.status !== 'ended' && (
          <Button onClick={() => connection.request({ type: 'standIn' })}>
            Let a bot play for me
          </Button>
        )}
        <a href={addressOf('rules')} target="_blank" rel="noopener">
          Rules
        </a>
        <a href={addressOf(`t/${table?.watchId}/watch`)} target="_blank" rel="noopener">
          Link for spectators
        </a>
        <a href={addressOf('')}>Front page</a>
      </div>
    </>
  );
}

/** What stands between the player and their seat: a lost connection, or a bot standing in. */
export function SeatBanner({ connection }: Props): JSX.Element | null {
  if (connection.link.value === 'connecting') {
    return <p class="banner">Connection lost. Reconnecting…</p>;
  }
  const table = connection.table.value;
  const mine = table?.seats[connection.seat.value?.seat ?? -1];
  if (!mine?.standIn || table?.status === 'ended') return null;
  return (
    <p class="banner">
      A bot is playing for you.
      <Button class="primary" onClick={() => connection.request({ type: 'takeBack' })}>
        Take my seat back
      </Button>
    </p>
  );
}
