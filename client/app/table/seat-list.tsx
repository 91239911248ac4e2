import type { JSX } from 'preact';
import type { SeatSummary, TableView } from '#shared/table/state.ts';
import { AvatarBadge } from '../catalogue.tsx';
import { ArmedButton, Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';

export function isAway({ bot, standIn, connected }: SeatSummary): boolean {
  return !connected && (!bot || standIn);
}

/** What everyone should know of who is behind a seat. */
export function presenceOf(seat: SeatSummary): string {
  const bot = seat.standIn ? 'bot stands in' : seat.bot && 'bot';
  return [isAway(seat) && 'away', bot].filter(Boolean).join(', ');
}

export function StandInButton({ feed, seat }: { feed: Feed; seat: number }): JSX.Element | null {
  const table = feed.table.value;
  const held = table?.seats[seat];
  if (!feed.mySeat.value || !held || held.bot || held.connected || table.status === 'ended')
    return null;
  return (
    <Button onClick={() => feed.request({ type: 'standIn', seat })}>
      <span>
        Let a bot play for <bdi>{held.name}</bdi>
      </span>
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
  const remove = (): void => {
    feed.request({ type: 'remove', seat });
  };
  const lobby = table.status === 'lobby';
  const held = table.seats[seat];
  if (held?.bot && !held.standIn) return lobby ? <Button onClick={remove}>Remove</Button> : null;
  return (
    <>
      <Button onClick={() => feed.request({ type: 'handOver', seat })}>Make host</Button>
      {table.status !== 'ended' && (
        <ArmedButton price={lobby ? 'Remove?' : 'A bot takes over for good.'} onClick={remove}>
          Remove
        </ArmedButton>
      )}
    </>
  );
}

export function SeatList({ feed, table }: { feed: Feed; table: TableView }): JSX.Element {
  const lobby = table.status === 'lobby';
  return (
    <ul class="seats">
      {table.seats.map((held, seat) => {
        const mine = held === feed.mySeat.value;
        const notes = [mine && 'you', seat === table.host && 'host', presenceOf(held)];
        return (
          <li key={held.name} class={`row ${isAway(held) ? 'away' : ''}`}>
            <AvatarBadge game={table.game} avatar={held.avatar} />
            <span class="lines grow">
              <bdi>{held.name}</bdi>
              <small>
                {notes.filter(Boolean).join(' · ')}{' '}
                {lobby && held.ready && !held.bot && <span class="good-text">✓ ready</span>}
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
