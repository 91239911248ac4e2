import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE } from '#server/storage/sqlite.ts';
import { UsageError } from './arguments.ts';

/** Games must not be saved anywhere but where their keeper expects. The value may hold a password. */
export function assertNoOtherStore(): void {
  const set = ['DATABASE_URL', 'REDIS_URL'].find((name) => process.env[name]);
  if (set) throw new UsageError(`${set} is set, but this version runs alone on SQLite: unset it`);
}

/** A mistyped directory must not be made, and then reported as empty. */
export function assertHasGames(directory: string): void {
  assertNoOtherStore();
  if (!existsSync(join(directory, DATABASE_FILE)))
    throw new UsageError(`there is no database in ${directory}`);
}
