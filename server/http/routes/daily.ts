import compression from 'compression';
import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { dailyViewOf, hasFinished, withChosenNames } from '#server/daily/board.ts';
import { dayOf } from '#server/daily/days.ts';
import type { AddressLimits } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { nameFrom, read } from '../bodies.ts';
import { refused } from '../errors.ts';
import { playerOf, requiredPlayer } from '../player-key.ts';
import type { ReplayFiles } from '../replay-files.ts';

const someDay = z.object({ day: z.optional(z.iso.date()) });
const naming = z.extend(someDay, { named: z.boolean(), name: z.optional(z.string()) });
const someEntry = z.object({ entry: z.string().check(z.regex(/^\w+$/)) });

/** The results of the daily deal. Its tables are made like any other. */
export function daily(
  { store, tables, wall }: ApiSetup,
  limits: AddressLimits,
  files: ReplayFiles,
): Router {
  const router = Router();
  const gameOf = (request: Request): string => {
    const game = tables.gameNamed(String(request.params.game));
    if (!game?.dailyScore) throw refused(404, 'noDailyBoard');
    return game.id;
  };

  router.get('/daily/:game', async (request, response) => {
    const { day = dayOf(wall.now()) } = read(someDay, request.query);
    response.json(await dailyViewOf(store, playerOf(request), gameOf(request), day));
  });

  router.post('/daily/:game/name', limits.playerChanges, async (request, response) => {
    const { day = dayOf(wall.now()), named, name } = read(naming, request.body);
    await store.setNamed(
      requiredPlayer(request),
      gameOf(request),
      day,
      named,
      name === undefined ? undefined : nameFrom(name),
    );
    response.json({ ok: true });
  });

  router.get(
    '/daily/:game/replays/:entry',
    limits.replays,
    compression(),
    async (request, response) => {
      const played = await store.dailyGame(read(someEntry, request.params).entry);
      const table =
        played?.parts && played.game === gameOf(request) && (await store.find(played.tableId));
      if (!table || !(await hasFinished(store, playerOf(request), played)))
        throw refused(403, 'playFirst');
      await files.send({ ...table, seats: withChosenNames(table.seats, played) }, response);
    },
  );

  return router;
}
