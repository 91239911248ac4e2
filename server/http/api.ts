import { Router } from 'express';
import * as z from 'zod/mini';
import type { Door } from '#server/rooms/door.ts';
import type { Site } from '#server/site/site.ts';
import type { WallClock } from '#server/table/clock.ts';
import { hashToken, newToken } from '#server/table/ids.ts';
import type { StorageQuota } from '#server/table/quota.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import type { Store } from '#server/table/store.ts';
import type { Tables } from '#server/table/tables.ts';
import { AddressLimits, addressOf } from './address-limits.ts';
import { jsonBodies, nameFrom, read } from './bodies.ts';
import { connections } from './connections.ts';
import { HttpError, refusedByTable } from './errors.ts';
import { heldSeats } from './held-seats.ts';
import { listingOf, publicListings } from './listings.ts';
import { type FoundTable, findTable } from './lookup.ts';
import { newTables } from './new-tables.ts';
import { sameOriginOnly } from './origin.ts';
import { player } from './player.ts';
import { playerOf } from './player-key.ts';
import { replays } from './replays.ts';
import { transfers } from './transfers.ts';

const newSeat = z.object({ name: z.string() });
const shownToken = z.object({ token: z.string() });

export interface ApiSetup {
  store: Store;
  tables: Tables;
  site: Site;
  door: Door;
  quota: StorageQuota;
  /** Empty, or with a leading slash and no trailing one. */
  basePath: string;
  wall: WallClock;
  rateLimit: boolean;
  clientVersion: string;
}

export function api(setup: ApiSetup): Router {
  const { tables, site } = setup;
  const limits = new AddressLimits(setup.rateLimit);
  const router = Router();
  router.use((_request, response, next) => {
    // Answers hold tokens and invitations.
    response.set('Cache-Control', 'no-store');
    next();
  });
  router.use(limits.requests, sameOriginOnly, jsonBodies);
  // These lead a player to their own seat, which is no guess.
  router.use(player(setup), connections(setup, limits), heldSeats(setup, limits));
  router.use(['/tables/:id', '/transfers'], limits.guesses);
  router.use(newTables(setup, limits), transfers(setup), replays(setup, limits));

  const liveListingOf = async (stored: FoundTable) =>
    listingOf(tables, { ...stored, live: await site.liveAt(stored.id) }, stored.invited);

  router.get('/tables', async (_request, response) => {
    response.json(await publicListings(setup));
  });

  router.get('/tables/:id', async (request, response) => {
    const { game, status, seats } = await findTable(setup, request.params.id);
    response.json({ game, status, seats: seats.map(({ name, bot }) => ({ name, bot })) });
  });

  router.get('/tables/:id/listing', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    response.json(await liveListingOf(stored));
  });

  // A POST, because a token travels only in a body.
  router.post('/tables/:id/listing', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    const tokenHash = hashToken(read(shownToken, request.body).token);
    const awaited = stored.awaited?.includes(tokenHash) || undefined;
    response.json({ ...(await liveListingOf(stored)), awaited });
  });

  router.post('/tables/:id/seats', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    if (!stored.invited) throw new HttpError(403, tableRefusal('watchOnly'));
    const name = nameFrom(read(newSeat, request.body).name);
    const { token, tokenHash } = newToken();
    const caller = { playerHash: playerOf(request), address: addressOf(request) };
    const answer = await site.ask(stored, 'sit', { name, tokenHash, ...caller });
    if (!answer.ok) throw refusedByTable(answer);
    if (answer.kept) response.json({});
    else response.status(201).json({ token });
  });

  return router.use(limits.countWrongCodes);
}
