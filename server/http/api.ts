import { type RequestHandler, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import * as z from 'zod/mini';
import type { Rooms } from '#server/rooms/rooms.ts';
import { hashToken, newToken } from '#server/table/ids.ts';
import { replayOf } from '#server/table/replay.ts';
import { seatHeldBy } from '#server/table/state.ts';
import type { Store, StoredTable } from '#server/table/store.ts';
import type { Tables } from '#server/table/tables.ts';
import { NAME_LIMIT, tidyName } from '#shared/table/names.ts';
import { jsonBodies, read } from './bodies.ts';
import { HttpError, httpError } from './errors.ts';

const LISTED_TABLES = 50;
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
  const name = tidyName(typed);
  if (name) return name;
  throw httpError(400, 'badName', `A name must be 1 to ${NAME_LIMIT} characters, and not blank.`);
}

function creationLimit(enabled: boolean): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit: NEW_TABLES_A_MINUTE,
    skip: () => !enabled,
    validate: false,
    handler: (_request, _response, next) =>
      next(httpError(429, 'tooManyTables', 'You have made too many tables. Wait a minute.')),
  });
}

export interface ApiSetup {
  store: Store;
  tables: Tables;
  rooms: Rooms;
  rateLimit: boolean;
}

export function api({ store, tables, rooms, rateLimit: limited }: ApiSetup): Router {
  const current = (table: StoredTable): StoredTable => ({
    ...table,
    status: tables.statusOf(table),
  });
  const find = async (id: string): Promise<StoredTable> => {
    const table = await store.find(id);
    if (!table) throw httpError(404, 'unknownTable', 'There is no table with that code.');
    return current(table);
  };
  const router = Router();
  router.use(jsonBodies);

  router.post('/tables', creationLimit(limited), async (request, response) => {
    const { name, listed, botPace, ...body } = read(newTable, request.body);
    const game = tables.gameNamed(body.game);
    if (!game) throw httpError(400, 'unknownGame', 'This server has no game of that name.');
    const options = read(game.optionsParser, body.options, 'badOptions', 'The options');
    response
      .status(201)
      .json(await tables.create(game, nameFrom(name), { options, listed, botPace }));
  });

  router.get('/tables', async (_request, response) => {
    const listed = (await store.listed(LISTED_TABLES)).map(current);
    response.json(
      listed.map(({ id, watchId, game, status, seats }) => ({
        // Listing a lobby is inviting everyone to it.
        id: status === 'lobby' ? id : watchId,
        watchId,
        game,
        status,
        seats,
      })),
    );
  });

  router.get('/tables/:id', async (request, response) => {
    const { game, status, seats } = await find(request.params.id);
    response.json({ game, status, seats });
  });

  router.post('/tables/:id/seats', async (request, response) => {
    const stored = await find(request.params.id);
    if (request.params.id !== stored.id) {
      throw httpError(
        403,
        'watchOnly',
        'This link is for watching. Ask for an invitation to play.',
      );
    }
    const name = nameFrom(read(newSeat, request.body).name);
    const token = newToken();
    const table = await tables.open(stored);
    const answer = await table.submit({ kind: 'sit', name, tokenHash: hashToken(token) });
    if (!answer.ok) {
      throw new HttpError(['full', 'started'].includes(answer.code) ? 409 : 503, answer);
    }
    response.status(201).json({ token });
  });

  router.post('/tables/:id/connections', async (request, response) => {
    const stored = await find(request.params.id);
    const { token } = read(newConnection, request.body);
    const tokenHash = token === undefined ? undefined : hashToken(token);
    const table = await tables.open(stored);
    if (tokenHash !== undefined && seatHeldBy(table.state, tokenHash) === undefined) {
      throw httpError(401, 'wrongToken', 'That token holds no seat at this table.');
    }
    response.json(await rooms.reserve(table, { tokenHash }));
  });

  router.get('/tables/:id/replay', async (request, response) => {
    const stored = await find(request.params.id);
    if (stored.status !== 'ended') {
      throw httpError(409, 'notEnded', 'A game can be replayed once it has ended.');
    }
    response.json(await replayOf(store, stored));
  });

  return router;
}
