import { RedisDriver } from '@colyseus/redis-driver';
import type { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { pingSubscriber, presenceOn } from '#server/rooms/adapter/presence.ts';
import { NodeUnreachable } from '#server/site/nodes.ts';

const RECONNECT_MS = 500;
/** A connection that has gone silent with a command unanswered is given up, and made anew. */
const SILENCE_MS = 3000;

/** Colyseus's presence and driver, and what the cluster needs of Redis beside them. */
export class RedisLink {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  private readonly waiting = new Set<(error: Error) => void>();

  private constructor(private readonly redis: Redis) {
    this.presence = presenceOn(redis);
    this.driver = new RedisDriver(redis);
    redis.on('close', () => {
      for (const giveUp of this.waiting) giveUp(new NodeUnreachable('clusterDown'));
      this.waiting.clear();
    });
  }

  static async open(url: string, log: Logger): Promise<RedisLink> {
    const redis = new Redis(url, {
      lazyConnect: true,
      // Colyseus sends commands that it never awaits, and one that failed would end the process.
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      socketTimeout: SILENCE_MS,
    });
    const failure = new Promise<never>((_resolve, reject) => redis.once('error', reject));
    await Promise.race([failure, redis.connect()]).catch((error: unknown) => {
      redis.disconnect();
      throw error;
    });
    redis.on('error', (error) => log.warn({ cause: error.message }, 'Redis is out of reach'));
    redis.on('ready', () => log.info('Redis is back'));
    return new RedisLink(redis);
  }

  get isWell(): boolean {
    return this.redis.status === 'ready';
  }

  assertWell(): void {
    if (!this.isWell) throw new NodeUnreachable('clusterDown');
  }

  /** A command waits for Redis to come back, however long that takes. Whoever asked must not. */
  unlessLost<Result>(work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.assertWell();
      this.waiting.add(reject);
      work()
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** So that a silence is noticed even while nothing else is asked. */
  ping(): void {
    if (!this.isWell) return;
    this.redis.ping().catch(() => undefined);
    pingSubscriber(this.presence).catch(() => undefined);
  }

  /** A process that has died stops listening at once, long before its lease lapses. */
  async hasListener(channel: string): Promise<boolean> {
    const [, listeners] = await this.redis.pubsub('NUMSUB', channel);
    return Number(listeners) > 0;
  }
}
