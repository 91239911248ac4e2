import { Router } from 'express';
import * as z from 'zod/mini';
import { hashToken, newCode, newToken } from '#server/table/ids.ts';
import { required } from '#shared/lists.ts';
import { readCode, SEAT_CODE_MINUTES } from '#shared/table/codes.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { read } from '../bodies.ts';
import { refusedByTable } from '../errors.ts';
import { findTable } from '../lookup.ts';
import { credentialsOf, playerOf } from '../player-key.ts';

const USED_UP = tableRefusal('unknownSeatCode');

const newTransfer = z.object({
  token: z.optional(z.string()),
  /** From the host, for a player who is away. With a name, it is refused unless that is who sits there. */
  seat: z.optional(z.int().check(z.minimum(0))),
  name: z.optional(z.string()),
});

/** Moves a seat to another device. The move replaces the token, so a code can work only once. */
export function transfers(setup: ApiSetup): Router {
  const { store, site, wall } = setup;
  const router = Router();

  router.post('/tables/:id/transfers', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    const { token, seat, name } = read(newTransfer, request.body);
    const answer = await site.ask(stored, 'prepareTransfer', {
      ...credentialsOf(request, token),
      target: seat === undefined ? undefined : { seat, name },
      address: addressOf(request),
    });
    if (!answer.ok) throw refusedByTable(answer);
    const code = newCode('seat');
    const transfer = {
      codeHash: hashToken(code),
      id: stored.id,
      tokenHash: required(answer.tokenHash, 'token'),
      expiresAt: wall.now() + SEAT_CODE_MINUTES * 60_000,
      byHost: seat !== undefined,
    };
    await store.saveTransfer(transfer, wall.now());
    response.status(201).json({ code });
  });

  router.post('/transfers', async (request, response) => {
    const typed = read(z.object({ code: z.string() }), request.body).code;
    const transfer = await store.findTransfer(hashToken(readCode(typed)?.code ?? ''), wall.now());
    if (!transfer) throw refusedByTable(USED_UP);
    const { token, tokenHash } = newToken();
    const answer = await site.askById(transfer.id, 'transfer', {
      from: transfer.tokenHash,
      to: tokenHash,
      playerHash: playerOf(request),
      byHost: transfer.byHost,
      address: addressOf(request),
    });
    if (!answer?.ok) throw refusedByTable(answer ?? USED_UP);
    response.json({ id: transfer.id, token: answer.kept ? undefined : token });
  });

  return router;
}
