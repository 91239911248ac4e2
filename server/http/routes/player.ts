import { Router } from 'express';
import * as z from 'zod/mini';
import { hereSince } from '#server/groups/members.ts';
import { hashToken } from '#server/table/ids.ts';
import { readCode } from '#shared/table/codes.ts';
import { type FrontPage, MOST_SEATS_CLAIMED, type StoredSeat } from '#shared/table/player.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { read } from '../bodies.ts';
import { HttpError } from '../errors.ts';
import { finishedGames, ownListings, publicListings } from '../listings.ts';
import { keyInCookie, playerOf, requiredPlayer, setKeyCookie } from '../player-key.ts';

const storedSeat = z.object({
  id: z.string(),
  token: z.string(),
  openedAt: z.optional(z.number()),
});
const storedSeats = z.object({ seats: z.array(storedSeat).check(z.maxLength(MOST_SEATS_CLAIMED)) });

/** A rematch can have a rematch of its own, played while this player was away. */
const MOST_REMATCHES_FOLLOWED = 3;
const FINISHED_SHOWN = 3;

/**
 * What a page asks about its own player. Nothing here counts as a wrong code, so no answer tells a
 * table that does not exist from one where the player has no seat.
 */
export function player(setup: ApiSetup): Router {
  const { store, site, basePath } = setup;
  const router = Router();

  /** Says whether the matter is settled: the token's seat is the player's, or it holds none. */
  async function takeOver(seat: StoredSeat, playerHash: string, address: string): Promise<boolean> {
    const terms = { tokenHash: hashToken(seat.token), playerHash, address };
    let id = readCode(seat.id)?.code;
    for (let rematches = 0; id && rematches <= MOST_REMATCHES_FOLLOWED; rematches++) {
      const answer = await site.askById(id, 'adoptToken', terms);
      if (!answer?.ok) return !answer || answer.code === 'wrongToken';
      if (rematches === 0 && !answer.kept) {
        if (seat.openedAt === undefined) await store.hideTable(playerHash, id);
        else await store.markOpened(playerHash, id, seat.openedAt);
      }
      id = answer.rematch;
    }
    return true;
  }

  // No route for tables sets the cookie, so a program with a cookie jar can still take several seats.
  router.post('/player', (request, response) => {
    setKeyCookie(request, response, basePath);
    response.json({ hadCookie: keyInCookie(request) !== undefined });
  });

  router.post('/player/seats', async (request, response) => {
    const [playerHash, address] = [requiredPlayer(request), addressOf(request)];
    const settled: string[] = [];
    for (const seat of read(storedSeats, request.body).seats) {
      // A table that cannot be opened today may be mended, so its token is kept for another visit.
      if (await takeOver(seat, playerHash, address).catch(() => false)) settled.push(seat.id);
    }
    response.json({ settled });
  });

  router.post('/player/hidden', async (request, response) => {
    const id = readCode(read(z.object({ id: z.string() }), request.body).id)?.code;
    await store.hideTable(requiredPlayer(request), id ?? '');
    response.json({ ok: true });
  });

  router.get('/player/wins/:game', async (request, response) => {
    const [playerHash, game] = [playerOf(request), setup.tables.gameNamed(request.params.game)];
    if (!game) throw new HttpError(400, tableRefusal('unknownGame'));
    response.json({ wins: playerHash ? await store.winsOf(playerHash, game.id) : [] });
  });

  router.get('/front-page', async (request, response) => {
    const playerHash = playerOf(request);
    const [yours, finished, groups, listed] = await Promise.all([
      ownListings(setup, playerHash),
      finishedGames(setup, playerHash, FINISHED_SHOWN),
      playerHash ? store.groupsOf(playerHash, hereSince(setup.wall)) : [],
      publicListings(setup),
    ]);
    response.json({ yours, finished, groups, listed } satisfies FrontPage);
  });

  return router;
}
