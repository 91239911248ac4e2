import { computed, effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { coverOf } from '../catalogue.tsx';
import type { Connection } from '../connection.ts';
import { Switch } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import type { Catalogue } from '../game-client.ts';
import { notify, notifying, permission, reviewPermission, setNotifying } from '../notifications.ts';

function notifyOfWait(feed: Feed, catalogue: Catalogue): Notification | undefined {
  const table = feed.table.value;
  const cover = coverOf(catalogue, table?.game);
  if (!table || !cover || (!document.hidden && document.hasFocus())) return undefined;
  const body = words.turns.waiting(cover.words.title, cover.describe(JSON.parse(table.options)));
  return notify(table.watchId, words.turns.yourMove, body);
}

/**
 * Says when an untimed game waits for this player: in the tab's title, and once by a notification
 * if they are looking elsewhere. It follows the signals, as a hidden tab draws late. Returns the undoing.
 */
export function announceWaits(connection: Connection, catalogue: Catalogue): () => void {
  const { link, seat } = connection;
  // A reconnection does not end a wait, or each would bring another notification.
  const awaited = computed(
    () => seat.value?.awaited === true && (link.value === 'online' || link.value === 'connecting'),
  );
  return effect(() => {
    if (!awaited.value) return undefined;
    const usual = document.title;
    document.title = words.turns.tabTitle(usual);
    const notification = untracked(() => notifyOfWait(connection, catalogue));
    const dismiss = (): void => notification?.close();
    addEventListener('focus', dismiss);
    return () => {
      document.title = usual;
      dismiss();
      removeEventListener('focus', dismiss);
    };
  });
}

export function NotifySwitch({ feed }: { feed: Feed }): JSX.Element | null {
  const table = feed.table.value;
  const offered = feed.mySeat.value !== undefined && table?.untimed && table.status !== 'ended';
  useEffect(() => (offered ? reviewPermission() : undefined), [offered]);
  if (!offered) return null;
  const given = permission.value;
  const state = given === 'default' || given === 'granted' ? 'available' : given;
  return (
    <Switch checked={notifying.value} onChange={state === 'available' ? setNotifying : undefined}>
      <span class="lines">
        {words.turns.notify}
        <small class={state === 'available' ? '' : 'costly-text'}>{words.turns.notes[state]}</small>
      </span>
    </Switch>
  );
}
