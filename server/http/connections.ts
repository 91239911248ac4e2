import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { tableRefusal } from '#server/table/refusals.ts';
import type { Table } from '#server/table/table.ts';
import { type AddressLimits, addressOf } from './address-limits.ts';
import type { ApiSetup } from './api.ts';
import { read } from './bodies.ts';
import { HttpError } from './errors.ts';
import { checkToken, findTable } from './lookup.ts';

const newConnection = z.object({ token: z.optional(z.string()), version: z.optional(z.string()) });

function checkRoomToWatch({ state, presence }: Table): void {
  const { spectatorLimit } = state.access;
  if (spectatorLimit === 0) throw new HttpError(403, tableRefusal('noSpectators'));
  if (presence.spectators >= spectatorLimit) throw new HttpError(409, tableRefusal('crowded'));
}

/** Hands out the reservations with which a socket can join a table's room. */
export function connections(setup: ApiSetup, limits: AddressLimits): Router {
  const { tables, rooms } = setup;

  const reserve = async (request: Request<{ id: string }>, token: string | undefined) => {
    const table = await tables.open(await findTable(setup, request.params.id));
    if (token === undefined) checkRoomToWatch(table);
    const tokenHash = token === undefined ? undefined : checkToken(table, token);
    const reservation = await rooms.reserve(table, { tokenHash, address: addressOf(request) });
    if (!reservation) throw new HttpError(409, tableRefusal('crowded'));
    return reservation;
  };

  return Router().post('/tables/:id/connections', async (request, response) => {
    const { token, version = setup.clientVersion } = read(newConnection, request.body);
    if (version !== setup.clientVersion) throw new HttpError(409, tableRefusal('oldClient'));
    if (!rooms.door.hasRoomFor(addressOf(request)))
      throw new HttpError(429, tableRefusal('tooManyConnections'));
    // A player gets back in though a neighbour is guessing codes: their token is no guess.
    const guessing = await limits.isGuessing(request);
    const refused = new HttpError(429, tableRefusal('tooManyGuesses'));
    if (guessing && token === undefined) throw refused;
    response.json(
      await reserve(request, token).catch((error) => Promise.reject(guessing ? refused : error)),
    );
  });
}
