import type { JSX } from 'preact';
import type { Connection } from '../connection.ts';
import { Button } from '../controls.tsx';

/** What stands between the player and their seat: a lost connection, or a bot standing in. */
export function SeatBanner({ connection }: { connection: Connection }): JSX.Element | null {
  if (connection.link.value === 'connecting') {
    return <p class="banner">Connection lost. Reconnecting…</p>;
  }
  if (!connection.mySeat.value?.standIn || connection.table.value?.status === 'ended') return null;
  return (
    <p class="banner">
      A bot is playing for you.
      <Button class="primary" onClick={() => connection.request({ type: 'takeBack' })}>
        Take my seat back
      </Button>
    </p>
  );
}
