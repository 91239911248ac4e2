// It only shows notifications. It handles no request, so it can never serve an outdated page.
import { NOTIFICATION_ICON, TO_MY_MOVE, YOUR_MOVE_TAG } from '../shell/player/your-move.ts';
import { turnWords } from '../shell/table/turn-words.ts';

declare const self: ServiceWorkerGlobalScope;

async function open(address: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address);
}

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { scope } = self.registration;
  const notice = {
    body: turnWords.pushed,
    tag: YOUR_MOVE_TAG,
    renotify: true,
    icon: NOTIFICATION_ICON,
    data: scope + TO_MY_MOVE,
  };
  event.waitUntil(self.registration.showNotification(turnWords.yourMove, notice));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
