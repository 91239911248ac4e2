// What a cluster needs of Colyseus's Redis presence beyond its documented interface.
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';

/**
 * Colyseus calls rooms in other processes with these. The nodes call each other with them, and
 * count on a channel having the same name in Redis, where its listeners can be counted.
 */
export { requestFromIPC, subscribeIPC } from '@colyseus/core';

/** The presence listens on a copy of the connection, which must not wait to be told to connect. */
export function presenceOn(redis: Redis): RedisPresence {
  redis.options.lazyConnect = false;
  return new RedisPresence(redis);
}

/** The connection on which it listens is private, and this is a harmless thing to say on it. */
export function pingSubscriber(presence: RedisPresence): Promise<unknown> {
  return presence.unsubscribe('nothing');
}
