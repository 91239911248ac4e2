import { describe } from 'vitest';
import { openPostgresStore } from '#server/storage/postgres/postgres.ts';
import { testWith } from './programs.ts';
import { POSTGRES, postgresOfThisFile } from './services/postgres.ts';
import { turnTally } from './tally.ts';
import { tallyServer } from './tally-table.ts';

/** Runs some tests on SQLite and again on PostgreSQL. `start` gives a server of the tally with no clock. */
export function onBothStores(define: (test, start: typeof tallyServer) => void): void {
  const newDatabase = postgresOfThisFile();
  const start = (setup) => tallyServer({ games: [turnTally], ...setup });
  describe('SQLite', () => define(testWith(), start));
  describe('PostgreSQL', () =>
    define(testWith(POSTGRES), async (setup) => {
      const { url } = await newDatabase();
      return start({ ...setup, openStore: () => openPostgresStore(url) });
    }));
}
