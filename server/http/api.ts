import { Router } from 'express';
import * as z from 'zod/mini';
import type { Background } from '#server/background.ts';
import { isBlockedByGroup } from '#server/groups/tables.ts';
import type { ConnectionLimiter } from '#server/rooms/connection-limiter.ts';
import type { Site } from '#server/site/site.ts';
import type { WallClock } from '#server/table/engine/clock.ts';
import { hashToken, newToken } from '#server/table/ids.ts';
import type { StorageQuota } from '#server/table/journal/quota.ts';
import type { Store } from '#server/table/journal/store.ts';
import type { Tables } from '#server/table/lifecycle/tables.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { type AddressLimits, addressOf } from './address-limits.ts';
import { jsonBodies, nameFrom, read } from './bodies.ts';
import { HttpError, refusedByTable } from './errors.ts';
import { listingOf, publicListings } from './listings.ts';
import { type FoundTable, findTable, whyNotInvited } from './lookup.ts';
import { sameOriginOnly } from './origin.ts';
import { playerOf } from './player-key.ts';
import { ReplayFiles } from './replay-files.ts';
import { connections } from './routes/connections.ts';
import { daily } from './routes/daily.ts';
import { devices } from './routes/devices.ts';
import { groupHosting } from './routes/group-hosting.ts';
import { groups } from './routes/groups.ts';
import { heldSeats } from './routes/held-seats.ts';
import { history } from './routes/history.ts';
import { newGroups } from './routes/new-groups.ts';
import { newTables } from './routes/new-tables.ts';
import { player } from './routes/player.ts';
import { replays } from './routes/replays.ts';
import { subscriptions } from './routes/subscriptions.ts';
import { transfers } from './routes/transfers.ts';

const newSeat = z.object({ name: z.string() });
const shownToken = z.object({ token: z.string() });

export interface ApiSetup {
  store: Store;
  tables: Tables;
  site: Site;
  limiter: ConnectionLimiter;
  quota: StorageQuota;
  background: Background;
  /** Empty, or with a leading slash and no trailing one. */
  basePath: string;
  wall: WallClock;
  rateLimit: boolean;
  clientVersion: string;
  tablePassword?: string;
  isPushService(address: URL): boolean;
}

export function api(setup: ApiSetup, limits: AddressLimits): Router {
  const { tables, site } = setup;

  const files = new ReplayFiles(setup);
  const router = Router();
  router.use((_request, response, next) => {
    // Answers hold tokens and invitations.
    response.set('Cache-Control', 'no-store');
    next();
  });
  router.use(limits.requests, sameOriginOnly, jsonBodies);
  // These lead a player to their own seat, which is no guess.
  router.use(player(setup), connections(setup, limits), heldSeats(setup, limits));
  router.use(
    history(setup, limits),
    devices(setup, limits),
    subscriptions(setup, limits),
    daily(setup, limits, files),
  );
  router.use(groups(setup, limits), groupHosting(setup, limits), newGroups(setup, limits));
  router.use(['/tables/:id', '/transfers'], limits.guesses);
  router.use(newTables(setup, limits), transfers(setup), replays(setup, limits, files));

  const liveListingOf = async (stored: FoundTable) =>
    listingOf(tables, { ...stored, live: await site.liveAt(stored.id) }, whyNotInvited(stored));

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
    if (stored.code === stored.watchId) throw new HttpError(403, tableRefusal('watchOnly'));
    const name = nameFrom(read(newSeat, request.body).name);
    const { token, tokenHash } = newToken();
    const caller = { playerHash: playerOf(request), address: addressOf(request) };
    if (await isBlockedByGroup(setup.store, stored.group, caller.playerHash))
      throw refusedByTable(tableRefusal('blocked'));
    const answer = await site.ask(stored, 'sit', { name, code: stored.code, tokenHash, ...caller });
    if (!answer.ok) throw refusedByTable(answer);
    if (answer.kept) response.json({});
    else response.status(201).json({ token });
  });

  return router.use(limits.countWrongCodes);
}
