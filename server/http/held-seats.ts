import { Router } from 'express';
import * as z from 'zod/mini';
import { hashToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { seatHeldBy } from '#server/table/state.ts';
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
    const { state } = await setup.tables.open(stored);
    const token = tokens.find((one) => seatHeldBy(state, hashToken(one)) !== undefined);
    if (token === undefined) throw new HttpError(401, tableRefusal('wrongToken'));
    response.json({ id: stored.id, token });
  });
}
