import { Router } from 'express';
import * as z from 'zod/mini';
import { hashToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { MOST_TOKENS_SHOWN } from '#shared/table/protocol.ts';
import type { ApiSetup } from './api.ts';
import { read } from './bodies.ts';
import { HttpError } from './errors.ts';
import { findTable } from './lookup.ts';

const shownTokens = z.object({ tokens: z.array(z.string()).check(z.maxLength(MOST_TOKENS_SHOWN)) });

/**
 * A rematch holds seats for the tokens of the table before it, which a browser has filed under
 * that table. Only one who holds a seat is told the invitation.
 */
export function heldSeats(setup: ApiSetup): Router {
  return Router().post('/tables/:id/held-seat', async (request, response) => {
    const stored = await findTable(setup, request.params.id);
    const { tokens } = read(shownTokens, request.body);
    const tokenHashes = tokens.map(hashToken);
    const token = tokens[await setup.site.ask(stored, 'findHolder', { tokenHashes })];
    if (token === undefined) throw new HttpError(401, tableRefusal('wrongToken'));
    response.json({ id: stored.id, token });
  });
}
