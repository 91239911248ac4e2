import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import type { Game } from '#server/table/game.ts';
import { newToken } from '#server/table/ids.ts';
import {
  dailyDeal,
  type NewDeal,
  sameDeal,
  whyDealStaysSecret,
  whyNotRepeatable,
} from '#server/table/lifecycle/deals.ts';
import { newTableState } from '#server/table/state.ts';
import type { DealListing } from '#shared/table/listing.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { type AddressLimits, addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { nameFrom, read } from '../bodies.ts';
import { HttpError } from '../errors.ts';
import { findTable } from '../lookup.ts';
import { asMember } from '../membership.ts';
import { playerOf } from '../player-key.ts';
import { passwordGuard } from '../table-password.ts';

const settings = z.object({
  name: z.string(),
  options: z.optional(z.unknown()),
  listed: z._default(z.boolean(), false),
  botPace: z._default(z.enum(['human', 'instant']), 'human'),
  /** Any code of a group that the caller is a member of. */
  group: z.optional(z.string()),
});
const settingsWithGame = z.extend(settings, { game: z.string() });

/** The three ways to a new table: with a fresh deal, the day's, or that of a finished game. */
export function newTables(setup: ApiSetup, limits: AddressLimits): Router {
  const { store, tables, site, wall, quota } = setup;
  const router = Router();
  const guards = [limits.newTables, passwordGuard(setup.tablePassword, limits)];

  const gameNamed = (name: string): Game => {
    const game = tables.gameNamed(name);
    if (game) return game;
    throw new HttpError(400, tableRefusal('unknownGame'));
  };

  const create = async (
    request: Request,
    { game, options, deal, seed }: NewDeal,
    body: z.infer<typeof settings>,
  ) => {
    if (deal && body.options !== undefined) throw new HttpError(400, tableRefusal('dealFixed'));
    const refusal = deal && whyDealStaysSecret(game, options);
    if (refusal) throw new HttpError(409, refusal);
    const address = addressOf(request);
    if (!quota.allows(address, 'newTables'))
      throw new HttpError(429, tableRefusal('storedTooMuch'));
    const { token, tokenHash } = newToken();
    const seats = [{ name: nameFrom(body.name), tokenHash, playerHash: playerOf(request) }];
    const group =
      body.group === undefined
        ? undefined
        : (await asMember(setup, limits, request, body.group)).group.id;
    const state = { ...newTableState({ ...body, options, seats }), deal, group };
    const ids = await site.create(game, state, seed);
    quota.chargeForTable(address);
    return { ...ids, token };
  };

  const findRepeatable = async (code: string) => {
    const stored = await findTable(setup, code);
    const game = tables.gameOf(stored);
    // The summary is enough for most refusals, and spares reading the save.
    const dealing =
      whyNotRepeatable(game, { status: stored.status, options: stored.options }) ??
      (await sameDeal(store, game, stored, wall.now()));
    if ('code' in dealing) throw new HttpError(409, dealing);
    return { stored, dealing };
  };

  router.post('/tables', ...guards, async (request, response) => {
    const body = read(settingsWithGame, request.body);
    const game = gameNamed(body.game);
    const options = read(game.optionsParser, body.options, 'badOptions', 'The options');
    response.status(201).json(await create(request, { game, options }, body));
  });

  router.post('/daily', ...guards, async (request, response) => {
    const body = read(settingsWithGame, request.body);
    const dealing = await dailyDeal(store, gameNamed(body.game), wall.now());
    response.status(201).json(await create(request, dealing, body));
  });

  router.get('/tables/:id/again', async (request, response) => {
    const { game, options, seats } = (await findRepeatable(request.params.id)).stored;
    response.json({ game, options, seats: seats.length } satisfies DealListing);
  });

  router.post(
    '/tables/:id/again',
    ...guards,
    async (request: Request<{ id: string }>, response) => {
      const { dealing } = await findRepeatable(request.params.id);
      const body = read(settings, request.body);
      response.status(201).json(await create(request, dealing, body));
    },
  );

  return router;
}
