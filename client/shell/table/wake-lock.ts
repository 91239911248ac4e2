import type { Stop } from '#client/kit/subscriptions.ts';

/** Keeps the screen from going dark while the page is in sight. */
export function keepAwake(): Stop {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const lose = (): undefined => {
    lock = undefined;
  };
  // The browser offers no lock at all on plain HTTP.
  const request = (): void => {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock?.request('screen').then((held) => {
      held.addEventListener('release', lose);
      return held;
    }, lose);
  };
  request();
  // Any browser lets go when the page is hidden, and WebKit grants it only on a tap or a key.
  const listening = new AbortController();
  for (const type of ['visibilitychange', 'pointerup', 'click', 'keydown'])
    document.addEventListener(type, request, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    lock?.then((held) => held?.release());
  };
}
