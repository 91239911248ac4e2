import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/**
 * Says whether this is the only server on a data directory. SQLite's lock on a file of its own is
 * held until the process ends, however it ends.
 */
export function claimDirectory(directory: string): boolean {
  try {
    const lock = new Sqlite(join(directory, 'server.lock'), { timeout: 0 });
    process.once('exit', () => lock.close());
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
    return true;
  } catch (error) {
    return !(error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY');
  }
}
