import { useEffect, useState } from 'preact/hooks';
import { ApiError } from './api.ts';

const POLL_MS = 2500;

/** The latest result of a request that is repeated while the page is in sight and it `mayChange`. */
export function usePolled<T>(
  load: () => Promise<T>,
  mayChange: (value: T | undefined) => boolean = () => true,
): { value?: T; error?: unknown; refresh(): void } {
  const [round, setRound] = useState(0);
  const [result, setResult] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    let latest: T | undefined;
    const poll = async (): Promise<void> => {
      if (timer === undefined || !document.hidden) {
        await load().then(
          (value) => {
            latest = value;
            if (wanted) setResult({ value });
          },
          (error: unknown) => {
            // Asking on for what is not there would count as guessing codes.
            wanted &&= !(error instanceof ApiError && error.status === 404);
            setResult((last) => ({ ...last, error }));
          },
        );
      }
      if (wanted && mayChange(latest)) timer = setTimeout(poll, POLL_MS);
    };
    poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [round]);
  return { ...result, refresh: () => setRound((last) => last + 1) };
}
