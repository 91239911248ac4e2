import compression from 'compression';
import { type Request, Router } from 'express';
import { replayOf } from '#server/table/journal/replay.ts';
import { type StoredTable, UnreadableSave } from '#server/table/journal/store.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { Replay } from '#shared/table/replay.ts';
import type { AddressLimits } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { HttpError, httpError } from '../errors.ts';
import { findTable } from '../lookup.ts';

/** A whole table asks for its replay at once, and a finished game never changes. */
const REPLAYS_KEPT = 8;

function textOf(replay: Replay): string {
  // A lobby can be cut off at the limit too.
  if (replay.steps.length === 0) throw new HttpError(409, tableRefusal('notStarted'));
  return JSON.stringify(replay);
}

export function replays(setup: ApiSetup, limits: AddressLimits): Router {
  const kept = new Map<string, Promise<string>>();
  let building: Promise<unknown> = Promise.resolve();

  /** One at a time, and live tables get their turn between any two. */
  const build = (stored: StoredTable): Promise<string> => {
    const text = building
      .then(() => new Promise(setImmediate))
      .then(() => replayOf(setup.store, stored, setup.tables.gameOf(stored)))
      .then(textOf, UnreadableSave.at(stored));
    building = text.catch(() => kept.delete(stored.id));
    kept.set(stored.id, text);
    for (const id of [...kept.keys()].slice(0, -REPLAYS_KEPT)) kept.delete(id);
    return text;
  };

  return Router().get(
    '/tables/:id/replay',
    limits.replays,
    compression(),
    async (request: Request<{ id: string }>, response) => {
      const stored = await findTable(setup, request.params.id);
      if (stored.status !== 'ended')
        throw httpError(409, 'notEnded', 'A game can be replayed once it has ended.');
      response.type('json').send(await (kept.get(stored.id) ?? build(stored)));
    },
  );
}
