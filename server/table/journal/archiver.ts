import type { Logger } from 'pino';
import type { Background } from '#server/background.ts';
import { versionOf } from '#shared/table/migrations.ts';
import type { Game } from '../game.ts';
import { type Store, type TableRecord, UnreadableSave } from './store.ts';

interface ArchiverSetup {
  store: Store;
  games: readonly Game[];
  background: Background;
  log: Logger;
}

/** Compresses finished games, one at a time. One that it misses is left for the next sweep. */
export class Archiver {
  private queue: Promise<unknown> = Promise.resolve();
  private isStopped = false;

  constructor(private readonly setup: ArchiverSetup) {}

  /** Says whether it has. It never rejects. */
  archive(table: Omit<TableRecord, 'seed'>): Promise<boolean> {
    const { store, games, background, log } = this.setup;
    const game = games.find(({ id }) => id === table.game);
    const done = this.queue
      .then(
        () =>
          game !== undefined &&
          !this.isStopped &&
          store.archive(table.id, versionOf(game.migrations), background.pauseIn('upkeep')),
      )
      .catch((error: unknown) => {
        // What cannot be read is left as it is, and is reported when someone opens it.
        if (!(error instanceof UnreadableSave))
          log.warn({ err: error, table: table.watchId }, 'not archived');
        return false;
      });
    this.queue = done;
    return done;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.queue;
  }
}
