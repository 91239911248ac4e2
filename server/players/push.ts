import type { Logger } from 'pino';
import type { DeviceStore, PushSubscription } from './store.ts';

/** The message is the same for everyone. The page that it opens finds the game. */
const MESSAGE = 'your-move';
const KEPT_FOR_SECONDS = 3 * 86_400;
const TIMEOUT_MS = 10_000;
const CLOSING_MS = 2000;
/** The browser has given the subscription up. */
const GONE = [404, 410];

export interface PushSetup {
  store: DeviceStore;
  log: Logger;
  isPushService(address: URL): boolean;
}

/** Sends Web Push messages. One that fails is logged, and not sent again. */
export class Push {
  private readonly closing = new AbortController();
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(private readonly setup: PushSetup) {}

  tellOfMove(playerHash: string): void {
    const telling = this.setup.store
      .subscriptionsOf(playerHash)
      .then(
        (all) => Promise.all(all.map((one) => this.send(playerHash, one).catch(this.failed))),
        this.failed,
      )
      .finally(() => this.underWay.delete(telling));
    this.underWay.add(telling);
  }

  /** What is being sent gets a moment to arrive. */
  async close(): Promise<void> {
    const late = setTimeout(() => this.closing.abort(), CLOSING_MS);
    await Promise.all(this.underWay);
    clearTimeout(late);
  }

  /** The error itself may quote the address, which lets anyone send to that browser. */
  private readonly failed = (error: Error): void => {
    if (!this.closing.signal.aborted) this.setup.log.warn({ cause: error.name }, 'push failed');
  };

  private async send(playerHash: string, subscription: PushSubscription): Promise<void> {
    const { store, log, isPushService } = this.setup;
    const address = new URL(subscription.endpoint);
    if (!isPushService(address)) return;
    // Most servers never send one, and need not load this.
    const { generateRequestDetails } = await import('web-push');
    const { headers, body } = generateRequestDetails(
      { ...subscription, endpoint: address.href },
      MESSAGE,
      {
        vapidDetails: { subject: subscription.site, ...(await store.pushKeys()) },
        TTL: KEPT_FOR_SECONDS,
        // A device that is off gets one message, however many were sent.
        topic: MESSAGE,
      },
    );
    const answer = await fetch(address, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.any([this.closing.signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    await answer.body?.cancel();
    if (GONE.includes(answer.status)) await store.unsubscribe(playerHash, subscription.endpoint);
    else if (!answer.ok) log.warn({ service: address.host, status: answer.status }, 'push refused');
  }
}
