import type { Stop } from '#client/kit/subscriptions.ts';

/** Keeps the screen from going dark while the page is in sight. */
export function keepAwake(): Stop {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go whenever the page is hidden. It offers no lock at all on plain HTTP.
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock?.then((held) => held?.release());
  };
}
