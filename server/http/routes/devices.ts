import { type Request, type Response, Router } from 'express';
import * as z from 'zod/mini';
import { DAY_MS } from '#server/daily/days.ts';
import { seal, unseal } from '#server/players/sealed-key.ts';
import { hashToken, newCode } from '#server/table/ids.ts';
import { required } from '#shared/lists.ts';
import { readCode, SEAT_CODE_MINUTES } from '#shared/table/codes.ts';
import { type AddressLimits, addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { read } from '../bodies.ts';
import { refused, refusedByTable } from '../errors.ts';
import { keyInCookie, keyOf, newKey, requiredPlayer, setKeyCookie } from '../player-key.ts';

const usedCode = z.object({
  code: z.string(),
  /** The player has agreed that what this browser has is joined with what the other has. */
  merge: z.optional(z.boolean()),
});

/** Gives a second device the key of the first, after which the two are one player. */
export function devices(setup: ApiSetup, limits: AddressLimits): Router {
  const { store, site, wall, basePath } = setup;
  const router = Router();

  /** A script is told the key only in a browser that keeps no cookies, where it has to keep it itself. */
  function giveKey(request: Request, response: Response, key: string): void {
    setKeyCookie(request, response, basePath, key);
    response.json(keyInCookie(request) ? { ok: true } : { ok: true, key });
  }

  /** If it fails half way the code is still good, and a second try moves the rest. */
  async function merge(from: string, into: string, address: string): Promise<void> {
    // A game that has just ended may yet have a rematch.
    const since = wall.now() - DAY_MS;
    const [coming, there] = await Promise.all([
      store.seatsOf(from, since),
      store.seatsOf(into, since),
    ]);
    const seats = coming.filter(({ displaced }) => !displaced);
    if (seats.some(({ id, done }) => !done && there.some((one) => one.id === id && !one.displaced)))
      throw refused(409, 'seatedTwice');
    for (const { id, tokenHash, done } of seats) {
      const answer = await site.askById(id, 'adoptToken', { tokenHash, playerHash: into, address });
      if (answer && !answer.ok && !done) throw refusedByTable(answer);
    }
    await store.mergePlayer(from, into);
  }

  router.post('/player/codes', limits.playerChanges, async (request, response) => {
    const [playerHash, code] = [requiredPlayer(request), newCode('player')];
    const sealedKey = seal(required(keyOf(request), 'key'), code);
    const expiresAt = wall.now() + SEAT_CODE_MINUTES * 60_000;
    await store.savePlayerCode(
      { codeHash: hashToken(code), playerHash, sealedKey, expiresAt },
      wall.now(),
    );
    response.status(201).json({ code });
  });

  router.post('/player/bring', limits.playerChanges, limits.guesses, async (request, response) => {
    const body = read(usedCode, request.body);
    const [here, code] = [requiredPlayer(request), readCode(body.code)?.code ?? ''];
    const found = await store.findPlayerCode(hashToken(code), wall.now());
    if (!found) throw refused(404, 'unknownPlayerCode');
    // Opened on the device that made it, it stays good for the other.
    if (found.playerHash === here) return void response.json({ ok: true });
    // Whoever sent a stranger such a link would get that stranger's games.
    if (!body.merge && (await store.isKnown(here))) throw refused(409, 'hasOwnGames');
    await merge(here, found.playerHash, addressOf(request));
    await store.deletePlayerCode(found.codeHash);
    giveKey(request, response, unseal(found.sealedKey, code));
  });

  router.post('/player/forget', limits.playerChanges, (request, response) =>
    giveKey(request, response, newKey()),
  );

  return router;
}
