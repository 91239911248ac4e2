import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { hashToken } from '#server/table/ids.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { type AddressLimits, addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { read } from '../bodies.ts';
import { refusedByTable } from '../errors.ts';
import { findTable } from '../lookup.ts';
import { requiredPlayer } from '../player-key.ts';

/** So many fit in a request's body. */
export const MOST_TOKENS_SHOWN = 300;

const shownTokens = z.object({
  tokens: z.optional(z.array(z.string()).check(z.maxLength(MOST_TOKENS_SHOWN))),
});

/**
 * Says whether the browser's player holds a seat at a table, or which of some tokens does: a rematch
 * holds seats for those of the table before it. Only one who holds a seat is told the invitation.
 */
export function heldSeats(setup: ApiSetup, limits: AddressLimits): Router {
  const { site } = setup;

  const find = async (request: Request<{ id: string }>) => {
    const stored = await findTable(setup, request.params.id);
    const { tokens } = read(shownTokens, request.body);
    const address = addressOf(request);
    if (!tokens) {
      const answer = await site.ask(stored, 'findSeat', {
        playerHash: requiredPlayer(request),
        address,
      });
      if (!answer.ok) throw refusedByTable(answer);
      return { id: stored.id };
    }
    const tokenHashes = tokens.map(hashToken);
    const token = tokens[await site.ask(stored, 'findHolder', { tokenHashes, address })];
    if (token === undefined) throw refusedByTable(tableRefusal('wrongToken'));
    return { id: stored.id, token };
  };

  return Router().post('/tables/:id/held-seat', async (request, response) => {
    response.json(await find(request).catch(limits.hidingFailure(request)));
  });
}
