import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Connection } from '../connection/connection.ts';
import { mySeatWords } from './words.ts';

/** What stands between the player and their seat: a lost connection or store, or a bot, now or soon. */
export function SeatBanner({ connection }: { connection: Connection }): JSX.Element | null {
  if (connection.link.value === 'connecting') {
    return <p class="banner">{connection.obstacle.value ?? mySeatWords.reconnecting}</p>;
  }
  if (connection.table.value?.storeDown)
    return (
      <p class="banner" role="alert">
        {connection.table.value.untimed ? mySeatWords.storeDownUntimed : mySeatWords.storeDown}
      </p>
    );
  const mine = connection.mySeat.value;
  const isWaitedOn = connection.table.value?.seats.some((seat) => seat !== mine && seat.connected);
  if (mine?.overdue && isWaitedOn)
    return (
      <p class="banner untouchable" role="alert">
        {mySeatWords.overdue}
      </p>
    );
  if (!mine?.standIn || connection.table.value?.status === 'ended') return null;
  return (
    <p class="banner">
      {mySeatWords.botPlaying}
      <Button class="primary" onClick={() => connection.request({ type: 'takeBack' })}>
        {mySeatWords.takeBack}
      </Button>
    </p>
  );
}
