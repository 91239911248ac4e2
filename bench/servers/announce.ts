import { ownUsage } from '../usage.ts';

export const LOOPBACK = '127.0.0.1';

/** Tells the benchmark where this server listens, answers its questions, and ends when it does. */
export function announce(port: number, alsoAnswer?: (question: unknown) => object): void {
  process.on('message', (question) => {
    if (question === 'collect') globalThis.gc?.();
    process.send?.({ ...ownUsage(), ...alsoAnswer?.(question) });
  });
  process.on('disconnect', () => process.exit());
  process.send?.(port);
}
