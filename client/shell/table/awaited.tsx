import { computed, effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Switch } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { manifestOf } from '../catalogue.tsx';
import type { Connection } from '../connection/connection.ts';
import type { Catalogue } from '../game-client.ts';
import {
  notify,
  notifying,
  permission,
  reviewPermission,
  setNotifying,
} from '../player/notifications.ts';
import { turnWords } from './turn-words.ts';

function notifyOfWait(feed: Feed, catalogue: Catalogue): Notification | undefined {
  const table = feed.table.value;
  const manifest = manifestOf(catalogue, table?.game);
  if (!table || !manifest || (!document.hidden && document.hasFocus())) return undefined;
  const body = turnWords.waiting(
    manifest.words.title,
    manifest.describe(JSON.parse(table.options)),
  );
  return notify(table.watchId, turnWords.yourMove, body);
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
    document.title = turnWords.tabTitle(usual);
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
        {turnWords.notify}
        <small class={state === 'available' ? '' : 'costly-text'}>{turnWords.notes[state]}</small>
      </span>
    </Switch>
  );
}
