import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import type { TableView } from '#shared/table/state.ts';
import { DROP_PAUSES, RESUME_MS } from '#shared/table/waiting.ts';
import { ChatPanel } from '../chat/chat-panel.tsx';
import type { Connection } from '../connection/connection.ts';
import { LostDevice } from './lost-device.tsx';
import { TableMenu } from './menu.tsx';
import { hasCompany } from './my-seat.tsx';
import { StandInButton } from './seat-list.tsx';
import { pauseWords } from './words.ts';

export function PauseButton({ feed }: { feed: Feed }): JSX.Element | null {
  if (!feed.isHost.value || feed.table.value?.status !== 'playing') return null;
  return (
    <Button class="square" label={pauseWords.pause} onClick={() => feed.request({ type: 'pause' })}>
      <span class="pause-bars" />
    </Button>
  );
}

function isSolo(feed: Feed): boolean {
  return feed.mySeat.value !== undefined && !hasCompany(feed);
}

/** A person who plays alone, or with bots, loses nothing by looking away. */
export function pauseWhenHidden(connection: Connection): Stop {
  const { link, table, mySeat } = connection;
  const runsAlone = computed(
    () =>
      link.value === 'online' &&
      table.value?.status === 'playing' &&
      !table.value.untimed &&
      !mySeat.value?.standIn &&
      isSolo(connection),
  );
  const check = (): void => {
    if (document.hidden && runsAlone.peek()) connection.request({ type: 'pause' });
  };
  document.addEventListener('visibilitychange', check);
  // A game also starts to run out of sight, as it does after a reconnection.
  const unsubscribe = runsAlone.subscribe(check);
  return () => {
    document.removeEventListener('visibilitychange', check);
    unsubscribe();
  };
}

function Reason({ feed, table }: { feed: Feed; table: TableView }): JSX.Element {
  const missing = table.seats.filter(
    ({ dropped, connected, bot }) => dropped && !connected && !bot,
  );
  if (missing.length === 0 && table.seats.some(({ dropped }) => dropped)) {
    return <p class="good-text">{pauseWords.getReady(RESUME_MS / 1000)}</p>;
  }
  return (
    <>
      {table.halted && <p>{pauseWords.halted}</p>}
      {missing.map((seat) => (
        <div key={seat.name} class="stack">
          <p>{pauseWords.dropped(seat.name, seat.dropPauses, DROP_PAUSES)}</p>
          <StandInButton feed={feed} seat={table.seats.indexOf(seat)} />
          <LostDevice feed={feed} seat={table.seats.indexOf(seat)} />
        </div>
      ))}
      {!feed.isHost.value && (
        <p class="muted">{pauseWords.hostResumes(table.seats[table.host]?.name ?? '')}</p>
      )}
    </>
  );
}

/** Covers the board, so that a pause gives nobody time to plan. */
export function PauseCover({ feed, table }: { feed: Feed; table: TableView }): JSX.Element {
  return (
    <div class="cover">
      <div class="stack">
        <h1>{pauseWords.title}</h1>
        <Reason feed={feed} table={table} />
        {feed.isHost.value && (
          <Button class="primary" keys="Enter" onClick={() => feed.request({ type: 'resume' })}>
            {pauseWords.resume}
          </Button>
        )}
        {feed.chat && !isSolo(feed) && <ChatPanel feed={feed} chat={feed.chat} />}
      </div>
      <div class="corner">
        <TableMenu feed={feed} />
      </div>
    </div>
  );
}
