import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { useMovedButtonGuard } from '#client/kit/controls/moved-buttons.ts';
import type { Feed } from '#client/kit/feed.ts';
import { noteList, sentences } from '#client/kit/grammar.ts';
import { isOpposing, startingAvatars, startingSides } from '#shared/table/sides.ts';
import type { SeatSummary, TableView } from '#shared/table/state.ts';
import { AvatarBadge, useAvatars, useManifest } from '../catalogue.tsx';
import { sideWords } from '../lobby/words.ts';
import { HostActions } from './host-actions.tsx';
import { LostDevice } from './lost-device.tsx';
import { paceWords, seatListWords } from './words.ts';

export function isAway({ bot, standIn, connected }: SeatSummary): boolean {
  return !connected && (!bot || standIn);
}

/** What everyone should know of who is behind a seat. */
export function presenceOf(seat: SeatSummary): string {
  if (seat.standIn) return isAway(seat) ? seatListWords.awayWithStandIn : seatListWords.standIn;
  if (seat.bot) return seatListWords.bot;
  return noteList([isAway(seat) && seatListWords.away, seat.overdue && seatListWords.overdue]);
}

/** Whether any other player may let a bot stand in. */
function mayBeReplaced({ untimed }: TableView, { bot, connected, overdue }: SeatSummary): boolean {
  return !bot && (untimed ? overdue === true : !connected);
}

export function StandInButton({ feed, seat }: { feed: Feed; seat: number }): JSX.Element | null {
  const table = feed.table.value;
  const [held, mine] = [table?.seats[seat], feed.mySeat.value];
  if (!table || !mine || !held || held === mine || table.status === 'ended') return null;
  if (!mayBeReplaced(table, held)) return null;
  return (
    <Button onClick={() => feed.request({ type: 'standIn', seat })}>
      {seatListWords.botFor(held.name)}
    </Button>
  );
}

/** For a seat that the game waits for: why nothing is happening, and the way on. */
export function AbsentPlayerNotice({
  feed,
  seat,
}: {
  feed: Feed;
  seat: number;
}): JSX.Element | null {
  const table = feed.table.value;
  const held = table?.seats[seat];
  if (
    !table ||
    !held ||
    held === feed.mySeat.value ||
    held.bot ||
    (held.connected && !held.overdue)
  )
    return null;
  const { pace = 'live' } = table;
  const why = sentences([
    !held.connected && seatListWords.isAway(held.name),
    held.overdue
      ? seatListWords.isOverdue(held.name, pace)
      : table.untimed && paceWords.botAfter(pace, held.dueAt),
  ]);
  return (
    <>
      <p class="costly-text">{why}</p>
      <StandInButton feed={feed} seat={seat} />
      <LostDevice feed={feed} seat={seat} />
    </>
  );
}

interface SeatListProps {
  feed: Feed;
  table: TableView;
  /** The seats to show, if not all. */
  only?: readonly number[];
}

export function SeatList({ feed, table, only }: SeatListProps): JSX.Element {
  const lobby = table.status === 'lobby';
  const sideNames = useManifest(table.game).words.sides;
  const figures = useAvatars(table);
  const avatars = startingAvatars(startingSides(table), table.seats);
  const list = useRef<HTMLUListElement>(null);
  useMovedButtonGuard(list);
  return (
    <ul class="seats" ref={list}>
      {table.seats.map((held, seat) => {
        if (only && !only.includes(seat)) return null;
        const mine = held === feed.mySeat.value;
        const avatar = avatars[seat] ?? held.avatar;
        const opposing = isOpposing(table, avatar);
        const notes = [
          figures[avatar]?.team,
          mine && seatListWords.you,
          seat === table.host && seatListWords.host,
          presenceOf(held),
          held.reissued && seatListWords.reissued(held.reissued.host),
          avatar !== held.avatar && sideWords.lastSeated,
          opposing && !lobby && sideNames.opponents,
        ];
        return (
          <li key={held.name} class={`row ${isAway(held) ? 'away' : ''}`}>
            <AvatarBadge figure={figures[avatar]} />
            <span class="lines grow">
              <bdi>{held.name}</bdi>
              <small>
                {noteList(notes)}{' '}
                {lobby && held.ready && !held.bot && (
                  <span class="good-text">{seatListWords.ready}</span>
                )}
              </small>
            </span>
            {feed.isHost.value && (
              <HostActions feed={feed} table={table} seat={seat} opposing={opposing} />
            )}
            {!lobby && <StandInButton feed={feed} seat={seat} />}
            <LostDevice feed={feed} seat={seat} />
          </li>
        );
      })}
    </ul>
  );
}
