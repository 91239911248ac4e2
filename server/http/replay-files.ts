import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { Background } from '#server/background.ts';
import { replayOf } from '#server/table/journal/replay.ts';
import { type Store, type StoredTable, UnreadableSave } from '#server/table/journal/store.ts';
import type { Tables } from '#server/table/lifecycle/tables.ts';
import { refused } from './errors.ts';

/** A whole table asks for its replay at once, and a finished game never changes. */
const REPLAYS_KEPT = 8;

/** Builds replays one at a time, since each is held in memory whole, and sends them. */
export class ReplayFiles {
  private readonly kept = new Map<string, Promise<Buffer[] | undefined>>();
  private building: Promise<unknown> = Promise.resolve();

  constructor(private readonly setup: { store: Store; tables: Tables; background: Background }) {}

  /** The file has the names of the seats that it is given. */
  async send(table: StoredTable, response: Response): Promise<void> {
    const key = JSON.stringify([table.id, table.seats]);
    const pieces = await (this.kept.get(key) ?? this.build(key, table));
    // A lobby can be cut off at the limit too.
    if (!pieces) throw refused(409, 'notStarted');
    // It fails only if the visitor has gone.
    await pipeline(Readable.from(this.paced(pieces)), response.type('json')).catch(() => undefined);
  }

  private async *paced(pieces: readonly Buffer[]): AsyncGenerator<Buffer> {
    for (const piece of pieces) {
      await this.setup.background.turn('replays');
      yield piece;
    }
  }

  private build(key: string, table: StoredTable): Promise<Buffer[] | undefined> {
    const { store, tables, background } = this.setup;
    const pieces = this.building
      .then(() => replayOf(store, table, tables.gameOf(table), background.pauseIn('replays')))
      .catch(UnreadableSave.at(table));
    this.building = pieces.then(
      () => undefined,
      () => this.kept.delete(key),
    );
    this.kept.set(key, pieces);
    for (const old of [...this.kept.keys()].slice(0, -REPLAYS_KEPT)) this.kept.delete(old);
    return pieces;
  }
}
