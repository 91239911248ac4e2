import { Router } from 'express';
import * as z from 'zod/mini';
import type { Rooms } from '#server/rooms/rooms.ts';
import type { WallClock } from '#server/table/clock.ts';
import { newToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { newTableState } from '#server/table/state.ts';
import type { Store } from '#server/table/store.ts';
import type { Tables } from '#server/table/tables.ts';
import { NAME_LIMIT, tidyText } from '#shared/table/text.ts';
import { AddressLimits } from './address-limits.ts';
import { jsonBodies, read } from './bodies.ts';
import { connections } from './connections.ts';
import { HttpError } from './errors.ts';
import { heldSeats } from './held-seats.ts';
import { listingOf, publicListings } from './listings.ts';
import { findTable } from './lookup.ts';
import { sameOriginOnly } from './origin.ts';
import { replays } from './replays.ts';
import { transfers } from './transfers.ts';

const newSeat = z.object({ name: z.string() });
const newTable = z.extend(newSeat, {
  game: z.string(),
  options: z.optional(z.unknown()),
  listed: z._default(z.boolean(), false),
  botPace: z._default(z.enum(['human', 'instant']), 'human'),
});

function nameFrom(typed: string): string {
  const name = tidyText(typed, NAME_LIMIT);
  if (name) return name;
  throw new HttpError(400, tableRefusal('badName'));
}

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
  router.use(transfers(setup), heldSeats(setup), replays(setup, limits));

  router.post('/tables', limits.newTables, async (request, response) => {
    const { name, listed, botPace, ...body } = read(newTable, request.body);
    const game = tables.gameNamed(body.game);
    if (!game) throw new HttpError(400, tableRefusal('unknownGame'));
    const options = read(game.optionsParser, body.options, 'badOptions', 'The options');
    const { token, tokenHash } = newToken();
    const seats = [{ name: nameFrom(name), tokenHash }];
    const ids = await tables.create(game, newTableState({ options, listed, botPace, seats }));
    response.status(201).json({ ...ids, token });
  });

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
