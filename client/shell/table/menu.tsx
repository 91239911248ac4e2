import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { useManifest } from '../catalogue.tsx';
import { TableGroup } from '../groups/table-group.tsx';
import { Manual } from '../pages/manual.tsx';
import { manualWords } from '../pages/words.ts';
import { addressOf } from '../router.ts';
import { commonWords } from '../words.ts';
import { AccessForm, WatchLinks } from './access.tsx';
import { NotifyOffer } from './awaited.tsx';
import { hasCompany, SeatActions } from './my-seat.tsx';
import { PaceChoice } from './pace.tsx';
import { SeatList } from './seat-list.tsx';
import { Settings } from './settings.tsx';
import { menuWords } from './words.ts';

const rulesOpen = signal(false);

export function openRules(): void {
  rulesOpen.value = true;
}

/** The rules, over the game. */
export function RulesSheet({ game }: { game: string }): JSX.Element {
  return (
    <Sheet title={manualWords.title} open={rulesOpen}>
      <Manual manifest={useManifest(game)} />
    </Sheet>
  );
}

/** The table's own menu. A game puts its settings in as children. */
export function TableMenu({
  feed,
  children,
}: {
  feed: Feed;
  children?: ComponentChildren;
}): JSX.Element | null {
  const table = feed.table.value;
  const id = useId();
  // Its content goes when it closes, and with it any code that it was showing.
  const [open, setOpen] = useState(false);
  if (!table || feed.viewMode === 'broadcast') return null;

  return (
    <>
      <button type="button" class="button square" aria-label={menuWords.title} popovertarget={id}>
        <span class="menu-bars" />
      </button>
      <div
        id={id}
        class="panel menu"
        popover="auto"
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        <Button onClick={openRules}>{manualWords.title}</Button>
        {open && children}
        {open && <Settings />}
        {open && <NotifyOffer feed={feed} />}
        {open && feed.viewMode !== 'replay' && (
          <>
            <h2>{menuWords.players}</h2>
            <SeatList feed={feed} table={table} />
            <SeatActions feed={feed} table={table} />
            {hasCompany(feed) && <PaceChoice feed={feed} table={table} />}
            <TableGroup feed={feed} />
            {feed.isHost.value && <AccessForm feed={feed} table={table} />}
            <WatchLinks table={table} />
          </>
        )}
        <a href={addressOf('')}>{commonWords.frontPage}</a>
      </div>
    </>
  );
}
