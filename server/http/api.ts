import { type RequestHandler, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import * as z from 'zod/mini';
import type { Rooms } from '#server/rooms/rooms.ts';
import type { WallClock } from '#server/table/clock.ts';
import { newToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { replayOf } from '#server/table/replay.ts';
import { newTableState } from '#server/table/state.ts';
import type { Store } from '#server/table/store.ts';
import type { Table } from '#server/table/table.ts';
import type { Tables } from '#server/table/tables.ts';
import { NAME_LIMIT, tidyText } from '#shared/table/text.ts';
import { jsonBodies, read } from './bodies.ts';
import { HttpError, httpError } from './errors.ts';
import { heldSeats } from './held-seats.ts';
import { listingOf, publicListings } from './listings.ts';
import { checkToken, findTable } from './lookup.ts';
import { transfers } from './transfers.ts';

const NEW_TABLES_A_MINUTE = 120;

const newSeat = z.object({ name: z.string() });
const newTable = z.extend(newSeat, {
  game: z.string(),
  options: z.optional(z.unknown()),
  listed: z._default(z.boolean(), false),
  botPace: z._default(z.enum(['human', 'instant']), 'human'),
});
const newConnection = z.object({ token: z.optional(z.string()) });

function nameFrom(typed: string): string {
  const name = tidyText(typed, NAME_LIMIT);
  if (name) return name;
  throw new HttpError(400, tableRefusal('badName'));
}

function checkRoomToWatch({ state, presence }: Table): void {
  const { spectatorLimit } = state.access;
  if (spectatorLimit === 0) throw new HttpError(403, tableRefusal('noSpectators'));
  if (presence.spectators >= spectatorLimit) throw new HttpError(409, tableRefusal('crowded'));
}

function creationLimit(enabled: boolean): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit: NEW_TABLES_A_MINUTE,
    skip: () => !enabled,
    validate: false,
    handler: (_request, _response, next) => next(new HttpError(429, tableRefusal('tooManyTables'))),
  });
}

export interface ApiSetup {
  store: Store;
  tables: Tables;
  rooms: Rooms;
  wall: WallClock;
  rateLimit: boolean;
}

export function api(setup: ApiSetup): Router {
  const { store, tables, rooms } = setup;
  const router = Router();
  router.use(jsonBodies, transfers(setup), heldSeats(setup));

  router.post('/tables', creationLimit(setup.rateLimit), async (request, response) => {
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

  router.post('/tables/:id/connections', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    const { token } = read(newConnection, request.body);
    const table = await tables.open(stored);
    if (token === undefined) checkRoomToWatch(table);
    const tokenHash = token === undefined ? undefined : checkToken(table, token);
    const reservation = await rooms.reserve(table, { tokenHash });
    if (!reservation) throw new HttpError(409, tableRefusal('crowded'));
    response.json(reservation);
  });

  router.get('/tables/:id/replay', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    if (stored.status !== 'ended') {
      throw httpError(409, 'notEnded', 'A game can be replayed once it has ended.');
    }
    response.json(await replayOf(store, stored));
  });

  return router;
}
