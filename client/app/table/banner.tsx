import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { Connection } from '../connection.ts';
import { Button } from '../controls.tsx';

/** What stands between the player and their seat: a lost connection or store, or a bot, now or soon. */
export function SeatBanner({ connection }: { connection: Connection }): JSX.Element | null {
  if (connection.link.value === 'connecting') {
    return <p class="banner">{connection.obstacle.value ?? words.mySeat.reconnecting}</p>;
  }
  if (connection.table.value?.storeDown)
    return (
      <p class="banner" role="alert">
        {connection.table.value.untimed ? words.mySeat.storeDownUntimed : words.mySeat.storeDown}
      </p>
    );
  const mine = connection.mySeat.value;
  const isWaitedOn = connection.table.value?.seats.some((seat) => seat !== mine && seat.connected);
  if (mine?.overdue && isWaitedOn)
    return (
      <p class="banner untouchable" role="alert">
        {words.mySeat.overdue}
      </p>
    );
  if (!mine?.standIn || connection.table.value?.status === 'ended') return null;
  return (
    <p class="banner">
      {words.mySeat.botPlaying}
      <Button class="primary" onClick={() => connection.request({ type: 'takeBack' })}>
        {words.mySeat.takeBack}
      </Button>
    </p>
  );
}
