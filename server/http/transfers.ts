import { Router } from 'express';
import * as z from 'zod/mini';
import { hashToken, newCode, newToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { readCode, SEAT_CODE_MINUTES } from '#shared/table/codes.ts';
import type { ApiSetup } from './api.ts';
import { read } from './bodies.ts';
import { HttpError } from './errors.ts';
import { findTable } from './lookup.ts';

const USED_UP = tableRefusal('unknownSeatCode');

/** Moves a seat to another device. The move replaces the token, so a code can work only once. */
export function transfers(setup: ApiSetup): Router {
  const { store, site, wall } = setup;
  const router = Router();

  router.post('/tables/:id/transfers', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    const { token } = read(z.object({ token: z.string() }), request.body);
    const tokenHash = hashToken(token);
    if ((await site.ask(stored, 'findHolder', { tokenHashes: [tokenHash] })) < 0)
      throw new HttpError(401, tableRefusal('wrongToken'));
    const code = newCode('seat');
    const expiresAt = wall.now() + SEAT_CODE_MINUTES * 60_000;
    const transfer = { codeHash: hashToken(code), id: stored.id, tokenHash, expiresAt };
    await store.saveTransfer(transfer, wall.now());
    response.status(201).json({ code });
  });

  router.post('/transfers', async (request, response) => {
    const typed = read(z.object({ code: z.string() }), request.body).code;
    const transfer = await store.findTransfer(hashToken(readCode(typed)?.code ?? ''), wall.now());
    if (!transfer) throw new HttpError(404, USED_UP);
    const { token, tokenHash } = newToken();
    const terms = { from: transfer.tokenHash, to: tokenHash };
    const answer = await site.askById(transfer.id, 'transfer', terms);
    if (!answer) throw new HttpError(404, USED_UP);
    if (!answer.ok) throw new HttpError(answer.code === USED_UP.code ? 404 : 503, answer);
    response.json({ id: transfer.id, token });
  });

  return router;
}
