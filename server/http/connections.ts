import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import type { Unwelcome } from '#server/site/errands.ts';
import { hashToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { type AddressLimits, addressOf } from './address-limits.ts';
import type { ApiSetup } from './api.ts';
import { read } from './bodies.ts';
import { HttpError } from './errors.ts';
import { findTable } from './lookup.ts';
import { fullSocketAddress } from './socket-address.ts';

const newConnection = z.object({ token: z.optional(z.string()), version: z.optional(z.string()) });

const STATUSES: Record<Unwelcome, number> = { wrongToken: 401, noSpectators: 403, crowded: 409 };

/** Hands out the reservations with which a socket can join a table's room. */
export function connections(setup: ApiSetup, limits: AddressLimits): Router {
  const { site, door, basePath } = setup;

  const reserve = async (request: Request<{ id: string }>, token: string | undefined) => {
    const stored = await findTable(setup, request.params.id);
    const tokenHash = token === undefined ? undefined : hashToken(token);
    const reserved = await site.ask(stored, 'reserve', { tokenHash, address: addressOf(request) });
    if (typeof reserved === 'string')
      throw new HttpError(STATUSES[reserved], tableRefusal(reserved));
    const { publicAddress: node } = reserved;
    const publicAddress = node && fullSocketAddress(node, request.get('host') ?? '', basePath);
    return { ...reserved, publicAddress };
  };

  return Router().post('/tables/:id/connections', async (request, response) => {
    const { token, version = setup.clientVersion } = read(newConnection, request.body);
    if (version !== setup.clientVersion) throw new HttpError(409, tableRefusal('oldClient'));
    if (!door.hasRoomFor(addressOf(request)))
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
