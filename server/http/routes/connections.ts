import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import type { Credentials } from '#server/table/state.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { type AddressLimits, addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { read } from '../bodies.ts';
import { HttpError, refusedByTable } from '../errors.ts';
import { findTable } from '../lookup.ts';
import { credentialsOf, playerOf } from '../player-key.ts';
import { fullSocketAddress } from '../socket-address.ts';

const newConnection = z.object({
  token: z.optional(z.string()),
  /** For the seat of the browser's player. With neither this nor a token, the caller watches. */
  seated: z.optional(z.boolean()),
  version: z.optional(z.string()),
  unlessIn: z.optional(z.string()),
});

/** Hands out the reservations with which a socket can join a table's room. */
export function connections(setup: ApiSetup, limits: AddressLimits): Router {
  const { store, site, limiter, basePath, wall } = setup;

  const reserve = async (
    request: Request<{ id: string }>,
    shown: Credentials & { watcherHash?: string; unlessIn?: string },
  ) => {
    // Reading the body has ended the step in which the request was let in.
    await setup.background.turn('joins');
    const stored = await findTable(setup, request.params.id);
    const reserved = await site.ask(stored, 'reserve', { ...shown, address: addressOf(request) });

    if (typeof reserved === 'string') throw refusedByTable(tableRefusal(reserved));
    // It only orders "Your games", so the player does not wait for it, nor is kept out by a full disk.
    if (shown.playerHash)
      store.markOpened(shown.playerHash, stored.id, wall.now()).catch(() => undefined);
    const { publicAddress: node } = reserved;
    const publicAddress = node && fullSocketAddress(node, request.get('host') ?? '', basePath);
    return { ...reserved, publicAddress };
  };

  return Router().post('/tables/:id/connections', async (request, response) => {
    const {
      token,
      seated,
      unlessIn,
      version = setup.clientVersion,
    } = read(newConnection, request.body);
    if (version !== setup.clientVersion) throw new HttpError(409, tableRefusal('oldClient'));
    if (!limiter.hasRoomFor(addressOf(request)))
      throw new HttpError(429, tableRefusal('tooManyConnections'));
    const watches = token === undefined && !seated;
    if (watches) await limits.assertNotGuessing(request);
    const shown = watches ? { watcherHash: playerOf(request) } : credentialsOf(request, token);
    response.json(
      await reserve(request, { ...shown, unlessIn }).catch(limits.hidingFailure(request)),
    );
  });
}
