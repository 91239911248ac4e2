import { Router } from 'express';
import * as z from 'zod/mini';
import type { Rooms } from '#server/rooms/rooms.ts';
import type { WallClock } from '#server/table/clock.ts';
import { hashToken, newToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import type { Store } from '#server/table/store.ts';
import type { Tables } from '#server/table/tables.ts';
import { AddressLimits } from './address-limits.ts';
import { jsonBodies, nameFrom, read } from './bodies.ts';
import { connections } from './connections.ts';
import { HttpError } from './errors.ts';
import { heldSeats } from './held-seats.ts';
import { listingOf, publicListings } from './listings.ts';
import { findTable } from './lookup.ts';
import { newTables } from './new-tables.ts';
import { sameOriginOnly } from './origin.ts';
import { replays } from './replays.ts';
import { transfers } from './transfers.ts';

const newSeat = z.object({ name: z.string() });
const shownToken = z.object({ token: z.string() });

export interface ApiSetup {
  store: Store;
  tables: Tables;
  rooms: Rooms;
  wall: WallClock;
  rateLimit: boolean;
  clientVersion: string;
}

export function api(setup: ApiSetup): Router {
  const { store, tables } = setup;
  const limits = new AddressLimits(setup.rateLimit);
  const router = Router();
  router.use((_request, response, next) => {
    // Answers hold tokens and invitations.
    response.set('Cache-Control', 'no-store');
    next();
  });
  router.use(limits.requests, sameOriginOnly, jsonBodies, connections(setup, limits));
  router.use(['/tables/:id', '/transfers'], async (request, _response, next) => {
    if (await limits.isGuessing(request)) throw new HttpError(429, tableRefusal('tooManyGuesses'));
    next();
  });
  router.use(newTables(setup, limits), transfers(setup), heldSeats(setup), replays(setup, limits));

  router.get('/tables', async (_request, response) => {
    response.json(await publicListings(store, tables));
  });

  router.get('/tables/:id', async (request, response) => {
    const { game, status, seats } = await findTable(setup, request.params.id);
    response.json({ game, status, seats: seats.map(({ name, bot }) => ({ name, bot })) });
  });

  router.get('/tables/:id/listing', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    response.json(listingOf(tables, stored, stored.invited));
  });

  // A POST, because a token travels only in a body.
  router.post('/tables/:id/listing', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    const tokenHash = hashToken(read(shownToken, request.body).token);
    const awaited = stored.awaited?.includes(tokenHash) || undefined;
    response.json({ ...listingOf(tables, stored, stored.invited), awaited });
  });

  router.post('/tables/:id/seats', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    if (!stored.invited) throw new HttpError(403, tableRefusal('watchOnly'));
    const typed = nameFrom(read(newSeat, request.body).name);
    const { token, tokenHash } = newToken();
    const table = await tables.open(stored);
    const name = table.withoutInvitations(typed);
    const answer = await table.submit(() => ({ kind: 'sit', name, tokenHash }));
    if (!answer.ok) {
      throw new HttpError(['storeDown', 'fault'].includes(answer.code) ? 503 : 409, answer);
    }
    response.status(201).json({ token });
  });

  return router.use(limits.countWrongCodes);
}
