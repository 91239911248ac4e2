import { signal } from '@preact/signals';
import { preference } from '#client/kit/preferences.ts';

type Permission = NotificationPermission | 'insecure' | 'unsupported';

/** Android has the class, but lets only a service worker use it. Without permission nothing shows. */
function canConstruct(): boolean {
  try {
    if (Notification.permission !== 'granted') new Notification('').close();
    return true;
  } catch {
    return false;
  }
}

function readPermission(): Permission {
  if (!isSecureContext) return 'insecure';
  return canConstruct() ? Notification.permission : 'unsupported';
}

export const notifying = preference('notifications', false);
export const permission = signal<Permission>('default');

/** The player can change it in the browser's settings at any time. */
export function reviewPermission(): void {
  permission.value = readPermission();
  if (permission.value !== 'granted') notifying.value = false;
}

export async function setNotifying(on: boolean): Promise<void> {
  notifying.value = on;
  if (on) await Notification.requestPermission().finally(reviewPermission);
}

/** Shows one, if the player wants them, in place of any other with its tag. It leads to this tab. */
export function notify(tag: string, title: string, body: string): Notification | undefined {
  if (!notifying.peek()) return undefined;
  try {
    const icon = document.querySelector<HTMLLinkElement>('link[rel=apple-touch-icon]')?.href;
    const notification = new Notification(title, { tag, body, icon });
    notification.addEventListener('click', () => focus());
    return notification;
  } catch {
    notifying.value = false;
    return undefined;
  }
}
