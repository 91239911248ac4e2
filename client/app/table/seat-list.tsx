import type { JSX } from 'preact';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/shell.ts';
import type { SeatSummary, TableView } from '#shared/table/state.ts';
import { AvatarBadge } from '../catalogue.tsx';
import { ArmedButton, Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';

export function isAway({ bot, standIn, connected }: SeatSummary): boolean {
  return !connected && (!bot || standIn);
}

/** What everyone should know of who is behind a seat. */
export function presenceOf(seat: SeatSummary): string {
  if (seat.standIn) return isAway(seat) ? words.seats.awayWithStandIn : words.seats.standIn;
  if (seat.bot) return words.seats.bot;
  return isAway(seat) ? words.seats.away : '';
}

export function StandInButton({ feed, seat }: { feed: Feed; seat: number }): JSX.Element | null {
  const table = feed.table.value;
  const held = table?.seats[seat];
  if (!feed.mySeat.value || !held || held.bot || held.connected || table.status === 'ended')
    return null;
  return (
    <Button onClick={() => feed.request({ type: 'standIn', seat })}>
      {words.seats.botFor(held.name)}
    </Button>
  );
}

function HostActions({
  feed,
  seat,
  table,
}: {
  feed: Feed;
  seat: number;
  table: TableView;
}): JSX.Element | null {
  const lobby = table.status === 'lobby';
  const held = table.seats[seat];
  const target = { seat, name: held?.name };
  const remove = (): void => {
    feed.request({ type: 'remove', ...target });
  };
  if (held?.bot && !held.standIn)
    return lobby ? <Button onClick={remove}>{words.seats.remove}</Button> : null;
  return (
    <>
      <Button onClick={() => feed.request({ type: 'handOver', ...target })}>
        {words.seats.makeHost}
      </Button>
      {table.status !== 'ended' && (
        <ArmedButton
          price={lobby ? words.seats.removePrice : words.seats.botForGood}
          onClick={remove}
        >
          {words.seats.remove}
        </ArmedButton>
      )}
    </>
  );
}

/** Rows shift as seats come and go, so the rest of a double click may land on someone else. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function SeatList({ feed, table }: { feed: Feed; table: TableView }): JSX.Element {
  const lobby = table.status === 'lobby';
  return (
    <ul class="seats" onClickCapture={ignoreRepeat}>
      {table.seats.map((held, seat) => {
        const mine = held === feed.mySeat.value;
        const notes = [
          mine && words.seats.you,
          seat === table.host && words.seats.host,
          presenceOf(held),
        ];
        return (
          <li key={held.name} class={`row ${isAway(held) ? 'away' : ''}`}>
            <AvatarBadge game={table.game} avatar={held.avatar} />
            <span class="lines grow">
              <bdi>{held.name}</bdi>
              <small>
                {noteList(notes)}{' '}
                {lobby && held.ready && !held.bot && (
                  <span class="good-text">{words.seats.ready}</span>
                )}
              </small>
            </span>
            {feed.isHost.value && !mine && <HostActions feed={feed} table={table} seat={seat} />}
            {!lobby && <StandInButton feed={feed} seat={seat} />}
          </li>
        );
      })}
    </ul>
  );
}
