import { Router } from 'express';
import { dayOf } from '#server/daily/days.ts';
import { HISTORY_PAGE } from '#shared/table/player.ts';
import type { AddressLimits } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { bookmarkIn } from '../bodies.ts';
import { finishedGames } from '../listings.ts';
import { playerOf, requiredPlayer } from '../player-key.ts';

export function history(setup: ApiSetup, limits: AddressLimits): Router {
  const { store, wall } = setup;
  const router = Router();

  router.get('/player/history', async (request, response) => {
    response.json({
      games: await finishedGames(setup, playerOf(request), HISTORY_PAGE, bookmarkIn(request)),
    });
  });

  router.get('/player/record', async (request, response) => {
    const playerHash = playerOf(request);
    response.json({ record: playerHash ? await store.recordOf(playerHash) : [] });
  });

  router.post('/player/history/erase', limits.playerChanges, async (request, response) => {
    await store.eraseHistory(requiredPlayer(request), dayOf(wall.now()));
    response.json({ ok: true });
  });

  return router;
}
