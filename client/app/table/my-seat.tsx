import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import type { TableView } from '#shared/table/state.ts';
import { messageOf } from '../api.ts';
import { ArmedButton, Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { goTo } from '../router.ts';
import { makeSeatCode } from '../seats.ts';
import { warn } from '../toasts.tsx';
import { SeatCode } from './seat-code.tsx';

function MoveSeat({ id }: { id: string }): JSX.Element {
  const [code, setCode] = useState<string>();
  const ask = (): void => {
    makeSeatCode(id, {}).then(setCode, (error: unknown) => warn(messageOf(error)));
  };
  if (!code) return <Button onClick={ask}>{words.mySeat.move}</Button>;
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
        <Button onClick={() => feed.request({ type: 'standIn' })}>{words.mySeat.standIn}</Button>
      )}
      <MoveSeat id={feed.tableId} />
      {hasCompany && (
        <ArmedButton
          price={lobby ? words.mySeat.leavePrice : words.seats.botForGood}
          onClick={leave}
        >
          {words.mySeat.leave}
        </ArmedButton>
      )}
    </>
  );
}
