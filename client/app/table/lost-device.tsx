import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { messageOf } from '../api.ts';
import { ArmedButton } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { makeSeatCode } from '../seats.ts';
import { warn } from '../toasts.tsx';
import { SeatCode } from './seat-code.tsx';

/** Lets the host make a code for the seat of a player who is away. */
export function LostDevice({ feed, seat }: { feed: Feed; seat: number }): JSX.Element | null {
  const [code, setCode] = useState<string>();
  const table = feed.table.value;
  const held = table?.seats[seat];
  const isAway = held !== undefined && !held.connected && (!held.bot || held.standIn);
  // The code is of no use once its player is here again.
  useEffect(() => setCode(undefined), [isAway]);
  if (!isAway || !feed.isHost.value || table?.status === 'ended') return null;
  const { name } = held;
  const ask = (): void => {
    makeSeatCode(feed.tableId, { seat, name }).then(setCode, (error: unknown) =>
      warn(messageOf(error)),
    );
  };
  if (code) return <SeatCode code={code} forPlayer={name} onHide={() => setCode(undefined)} />;
  return (
    <ArmedButton price={words.seatCode.everyoneIsTold} onClick={ask}>
      {words.seatCode.makeFor(name)}
    </ArmedButton>
  );
}
