import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import { warn } from '#client/kit/controls/toasts.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import { messageOf } from '../connection/api.ts';
import { makeSeatCode } from '../player/seats.ts';
import { goTo } from '../router.ts';
import { SeatCode } from './seat-code.tsx';
import { mySeatWords, seatListWords } from './words.ts';

function MoveSeat({ id }: { id: string }): JSX.Element {
  const [code, setCode] = useState<string>();
  const ask = (): Promise<void> =>
    makeSeatCode(id, {}).then(setCode, (error: unknown) => warn(messageOf(error)));
  if (!code) return <Button onClick={ask}>{mySeatWords.move}</Button>;
  return <SeatCode code={code} onHide={() => setCode(undefined)} />;
}

/** What a player can do with their own seat. */
export function SeatActions({ feed, table }: { feed: Feed; table: TableView }): JSX.Element | null {
  const mine = feed.mySeat.value;
  if (!mine || table.status === 'ended') return null;
  const lobby = table.status === 'lobby';
  const hasCompany = table.seats.some((seat) => seat !== mine && (!seat.bot || seat.standIn));
  const leave = async (): Promise<void> => {
    if (await feed.request({ type: 'leave' })) goTo('');
  };
  return (
    <>
      {!lobby && !mine.standIn && (
        <Button onClick={() => feed.request({ type: 'standIn' })}>{mySeatWords.standIn}</Button>
      )}
      <MoveSeat id={feed.tableId} />
      {hasCompany && (
        <ArmedButton
          price={lobby ? mySeatWords.leavePrice : seatListWords.botForGood}
          onClick={leave}
        >
          {mySeatWords.leave}
        </ArmedButton>
      )}
    </>
  );
}
