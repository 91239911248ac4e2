import { useEffect, useState } from 'preact/hooks';

/** The result of a promise that is made anew whenever the key changes. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ key: unknown; value?: T; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      (error: unknown) => wanted && setResult({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result && result.key === key ? result : {};
}
