import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ArmedButton } from '#client/kit/controls/controls.tsx';

import type { Feed } from '#client/kit/feed.ts';
import { warnOf } from '../connection/api.ts';
import { makeSeatCode } from '../player/seats.ts';
import { SeatCode } from './seat-code.tsx';
import { seatCodeWords } from './words.ts';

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
  const ask = (): Promise<void> => makeSeatCode(feed.tableId, { seat, name }).then(setCode, warnOf);
  if (code) return <SeatCode code={code} forPlayer={name} onHide={() => setCode(undefined)} />;
  return (
    <ArmedButton price={seatCodeWords.everyoneIsTold} onClick={ask}>
      {seatCodeWords.makeFor(name)}
    </ArmedButton>
  );
}
