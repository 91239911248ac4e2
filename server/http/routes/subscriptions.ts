import { ECDH } from 'node:crypto';
import { Router } from 'express';
import * as z from 'zod/mini';
import { type AddressLimits, addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { read } from '../bodies.ts';
import { refused } from '../errors.ts';
import { requiredPlayer } from '../player-key.ts';

const ENDPOINT_LIMIT = 2000;

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url', 'base64url') === text;
  } catch {
    return false;
  }
}

const someEndpoint = z.object({
  endpoint: z.string().check(z.maxLength(ENDPOINT_LIMIT), z.regex(/^[!-~]+$/)),
});

/** As a browser's `PushSubscription` writes itself. */
const subscription = z.extend(someEndpoint, {
  keys: z.object({
    p256dh: z.string().check(z.refine(isPublicKey)),
    auth: z.string().check(z.regex(/^[\w-]{22}$/)),
  }),
});

/** Which browsers are told by Web Push that it is their player's move. */
export function subscriptions(
  { store, wall, quota, isPushService }: ApiSetup,
  limits: AddressLimits,
): Router {
  const router = Router();

  router.get('/push-key', async (_request, response) => {
    response.json({ key: (await store.pushKeys()).publicKey });
  });

  router.post('/player/push', limits.playerChanges, async (request, response) => {
    const [playerHash, address] = [requiredPlayer(request), addressOf(request)];
    const { endpoint, keys } = read(subscription, request.body);
    if (!URL.canParse(endpoint) || !isPushService(new URL(endpoint)))
      throw refused(400, 'notAPushService');
    if (!quota.allows(address, 'play')) throw refused(429, 'storedTooMuch');
    // A push service takes no sender on localhost.
    const site = `https://${request.hostname === 'localhost' ? '127.0.0.1' : request.hostname}`;
    await store.subscribe(playerHash, { endpoint, keys, site }, wall.now());
    quota.charge(address, endpoint.length);
    response.json({ ok: true });
  });

  router.post('/player/push/stop', limits.playerChanges, async (request, response) => {
    await store.unsubscribe(requiredPlayer(request), read(someEndpoint, request.body).endpoint);
    response.json({ ok: true });
  });

  return router;
}
