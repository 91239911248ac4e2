import { computed, effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';

import type { Feed } from '#client/kit/feed.ts';
import { manifestOf } from '../catalogue.tsx';
import type { Connection } from '../connection/connection.ts';
import type { Catalogue } from '../game-client.ts';
import { dismissNotification, notify } from '../player/notifications.ts';
import { NotifySwitch } from '../player/notify-switch.tsx';
import { turnWords } from './turn-words.ts';

function notifyOfWait(feed: Feed, catalogue: Catalogue): void {
  const table = feed.table.value;
  const manifest = manifestOf(catalogue, table?.game);
  if (!table || !manifest || (!document.hidden && document.hasFocus())) return;
  const body = turnWords.waiting(
    manifest.words.title,
    manifest.describe(JSON.parse(table.options)),
  );
  notify(turnWords.yourMove, body);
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
    untracked(() => notifyOfWait(connection, catalogue));
    addEventListener('focus', dismissNotification);
    return () => {
      document.title = usual;
      dismissNotification();
      removeEventListener('focus', dismissNotification);
    };
  });
}

export function NotifyOffer({ feed }: { feed: Feed }): JSX.Element | null {
  const table = feed.table.value;
  return feed.mySeat.value && table?.untimed && table.status !== 'ended' ? <NotifySwitch /> : null;
}
