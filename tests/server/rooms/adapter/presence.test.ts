import { once } from 'node:events';
import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import {
  pingSubscriber,
  presenceOn,
  requestFromIPC,
  subscribeIPC,
} from '#server/rooms/adapter/presence.ts';
import { testWith } from '#tests/support/programs.ts';
import { REDIS, startRedis } from '#tests/support/services/redis.ts';

const test = testWith(REDIS);

async function connected() {
  const redis = new Redis((await startRedis()).url, { lazyConnect: true });
  await redis.connect();
  const presence = presenceOn(redis);
  onTestFinished(() => {
    for (const connection of [presence.sub, redis]) connection.disconnect();
  });
  return { redis, presence };
}

test('the connection on which the presence listens opens unasked', async () => {
  const { presence } = await connected();
  expect(presence.sub.status).toBe('connecting');
  await once(presence.sub, 'ready');
});

test('a ping of that connection reaches Redis', async () => {
  const { redis, presence } = await connected();
  await pingSubscriber(presence);
  expect(await redis.client('LIST')).toContain('cmd=unsubscribe');
});

test('a call is answered over a channel whose listeners Redis can count', async () => {
  const { redis, presence } = await connected();
  await subscribeIPC(presence, 'node', async (method, terms) => ({ method, terms }));
  expect(await redis.pubsub('NUMSUB', 'node')).toEqual(['node', 1]);
  expect(await requestFromIPC(presence, 'node', 'take', ['A'], 60_000)).toEqual({
    method: 'take',
    terms: ['A'],
  });
});
