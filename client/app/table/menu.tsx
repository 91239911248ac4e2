import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { useCover } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { Manual } from '../pages/manual.tsx';
import { addressOf } from '../router.ts';
import { Sheet } from '../sheet.tsx';
import { AccessForm, WatchLinks } from './access.tsx';
import { NotifySwitch } from './awaited.tsx';
import { SeatActions } from './my-seat.tsx';
import { SeatList } from './seat-list.tsx';
import { Settings } from './settings.tsx';

const rulesOpen = signal(false);

export function openRules(): void {
  rulesOpen.value = true;
}

/** The rules, over the game. */
export function RulesSheet({ game }: { game: string }): JSX.Element {
  return (
    <Sheet title={words.manual.title} open={rulesOpen}>
      <Manual cover={useCover(game)} />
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
  if (!table || feed.stance === 'broadcast') return null;

  return (
    <>
      <button type="button" class="button square" aria-label={words.menu.title} popovertarget={id}>
        <span class="menu-bars" />
      </button>
      <div
        id={id}
        class="panel menu"
        popover="auto"
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        <Button onClick={openRules}>{words.manual.title}</Button>
        {open && children}
        {open && <Settings />}
        {open && <NotifySwitch feed={feed} />}
        {open && feed.stance !== 'replay' && (
          <>
            <h2>{words.menu.players}</h2>
            <SeatList feed={feed} table={table} />
            <SeatActions feed={feed} table={table} />
            {feed.isHost.value && <AccessForm feed={feed} table={table} />}
            <WatchLinks table={table} />
          </>
        )}
        <a href={addressOf('')}>{words.common.frontPage}</a>
      </div>
    </>
  );
}
