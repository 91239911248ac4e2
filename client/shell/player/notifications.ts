import { signal } from '@preact/signals';
import { preference } from '#client/kit/preferences.ts';
import { addressOf } from '../router.ts';
import { callAsPlayer } from './player.ts';
import { NOTIFICATION_ICON, YOUR_MOVE_TAG } from './your-move.ts';

type Permission = NotificationPermission | 'insecure' | 'unsupported';

function readPermission(): Permission {
  if (!isSecureContext) return 'insecure';
  return 'serviceWorker' in navigator && 'Notification' in window
    ? Notification.permission
    : 'unsupported';
}

export const notifying = preference('notifications', false);
export const permission = signal<Permission>('default');

/** The browser, or the server, would not take a subscription, so only an open tab can notify. */
export const pushFailed = signal(false);

/** The player can change it in the browser's settings at any time. */
export function reviewPermission(): void {
  permission.value = readPermission();
  if (permission.value !== 'granted') notifying.value = false;
}

async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(addressOf('service-worker.js'));
  return navigator.serviceWorker.ready;
}

async function subscribe(): Promise<void> {
  const { pushManager } = await worker();
  const { key } = await callAsPlayer<{ key: string }>('push-key');
  const terms = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(terms).catch(async (error: Error) => {
    // The one that the browser has is for another key, as when the server has a new database.
    if (error.name !== 'InvalidStateError') throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(terms);
  });
  await callAsPlayer('player/push', subscription.toJSON());
}

/** Browsers replace their subscriptions now and then, so the server is told at each visit. */
export async function renewSubscription(): Promise<void> {
  if (notifying.peek()) reviewPermission();
  if (notifying.peek())
    pushFailed.value = await subscribe().then(
      () => false,
      () => true,
    );
}

async function unsubscribe(): Promise<void> {
  const subscription = await (await worker()).pushManager.getSubscription();
  if (subscription)
    await Promise.all([
      subscription.unsubscribe(),
      callAsPlayer('player/push/stop', { endpoint: subscription.endpoint }),
    ]);
}

export async function setNotifying(on: boolean): Promise<void> {
  notifying.value = on;
  pushFailed.value = false;
  // Either end is enough: the server drops a subscription that the browser has given up.
  if (!on) return unsubscribe().catch(() => undefined);
  await Notification.requestPermission();
  await renewSubscription();
}

/** Shows one, if the player wants them. It leads to this tab. */
export function notify(title: string, body: string): void {
  if (!notifying.peek()) return;
  const notice = {
    tag: YOUR_MOVE_TAG,
    body,
    icon: addressOf(NOTIFICATION_ICON),
    data: location.href,
  };
  worker()
    .then((one) => one.showNotification(title, notice))
    .catch(reviewPermission);
}

export function dismissNotification(): void {
  if (!notifying.peek()) return;
  const closeAll = (shown: Notification[]): void => {
    for (const one of shown) one.close();
  };
  worker()
    .then((one) => one.getNotifications({ tag: YOUR_MOVE_TAG }))
    .then(closeAll, reviewPermission);
}
