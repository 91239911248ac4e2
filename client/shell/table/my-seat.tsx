import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';

import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import { warnOf } from '../connection/api.ts';
import { makeSeatCode } from '../player/seats.ts';
import { goTo } from '../router.ts';
import { SeatCode } from './seat-code.tsx';
import { mySeatWords, seatListWords } from './words.ts';

function MoveSeat({ id }: { id: string }): JSX.Element {
  const [code, setCode] = useState<string>();
  const ask = (): Promise<void> => makeSeatCode(id, {}).then(setCode, warnOf);
  if (!code) return <Button onClick={ask}>{mySeatWords.move}</Button>;
  return <SeatCode code={code} onHide={() => setCode(undefined)} />;
}

/** Whether another person has a seat. */
export function hasCompany({ table, mySeat }: Feed): boolean {
  return (
    table.value?.seats.some((seat) => seat !== mySeat.value && (!seat.bot || seat.standIn)) === true
  );
}

/** What a player can do with their own seat. */
export function SeatActions({ feed, table }: { feed: Feed; table: TableView }): JSX.Element | null {
  const mine = feed.mySeat.value;
  if (!mine || table.status === 'ended') return null;
  const lobby = table.status === 'lobby';
  const leave = async (): Promise<void> => {
    if (await feed.request({ type: 'leave' })) goTo('');
  };
  return (
    <>
      {!lobby && !mine.standIn && (
        <Button onClick={() => feed.request({ type: 'standIn' })}>{mySeatWords.standIn}</Button>
      )}
      <MoveSeat id={feed.tableId} />
      {hasCompany(feed) && (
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
