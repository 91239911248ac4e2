import compression from 'compression';
import { type Request, Router } from 'express';
import type { AddressLimits } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { httpError } from '../errors.ts';
import { findTable } from '../lookup.ts';
import type { ReplayFiles } from '../replay-files.ts';

export function replays(setup: ApiSetup, limits: AddressLimits, files: ReplayFiles): Router {
  return Router().get(
    '/tables/:id/replay',
    limits.replays,
    compression(),
    async (request: Request<{ id: string }>, response) => {
      const stored = await findTable(setup, request.params.id);
      if (stored.status !== 'ended')
        throw httpError(409, 'notEnded', 'A game can be replayed once it has ended.');
      await files.send(stored, response);
    },
  );
}
