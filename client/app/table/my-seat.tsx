import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { SEAT_CODE_MINUTES, showCode } from '#shared/table/codes.ts';
import type { TableView } from '#shared/table/state.ts';
import { callApi, messageOf } from '../api.ts';
import { ArmedButton, Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { addressOf, goTo } from '../router.ts';
import { forgetSeat, tokenFor } from '../seats.ts';
import { QrCode } from '../sharing.tsx';
import { warn } from '../toasts.tsx';

function MoveSeat({ id }: { id: string }): JSX.Element {
  const [code, setCode] = useState<string>();
  const ask = (): void => {
    callApi<{ code: string }>(`tables/${id}/transfers`, { token: tokenFor(id) }).then(
      (reply) => setCode(reply.code),
      (error: unknown) => warn(messageOf(error)),
    );
  };
  if (!code) return <Button onClick={ask}>{words.mySeat.move}</Button>;
  return (
    <>
      <div class="row">
        <p class="lines grow">
          <span class="muted">{words.mySeat.howToMove}</span>
          <b class="code">{showCode(code)}</b>
        </p>
        <QrCode link={addressOf(`seat#${code}`)} />
      </div>
      <small>{words.mySeat.codeTerms(SEAT_CODE_MINUTES)}</small>
      <Button onClick={() => setCode(undefined)}>{words.mySeat.hideCode}</Button>
    </>
  );
}

/** What a player can do with their own seat. */
export function SeatActions({ feed, table }: { feed: Feed; table: TableView }): JSX.Element | null {
  const mine = feed.mySeat.value;
  if (!mine || table.status === 'ended') return null;
  const lobby = table.status === 'lobby';
  const hasCompany = table.seats.some((seat) => seat !== mine && (!seat.bot || seat.standIn));
  const leave = async (): Promise<void> => {
    if (!(await feed.request({ type: 'leave' }))) return;
    forgetSeat(feed.tableId);
    goTo('');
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
