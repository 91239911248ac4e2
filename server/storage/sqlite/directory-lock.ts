import Sqlite from 'better-sqlite3';
import { assertWritable, ensureFile, LOCK_FILE, makeDirectory } from './files.ts';

/** `tables` takes the lock for a moment, and must not turn away a server that starts just then. */
const LOCK_WAIT_MS = 1000;

/**
 * Nothing if a server has the directory. It is SQLite's lock on a file of its own, which is held
 * until it is closed or the process ends, however it ends.
 */
export function lockDirectory(directory: string, timeout = 0): Sqlite.Database | undefined {
  makeDirectory(directory);
  assertWritable(directory);
  const path = ensureFile(directory, LOCK_FILE);
  const lock = new Sqlite(path, { timeout: timeout });
  try {
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    if (error.code === 'SQLITE_BUSY') return undefined;
    throw new Error(`${path} cannot be locked: ${error.message}`);
  }
}

/** Makes this process the only server on a data directory, for as long as it lives. */
export function lockDataDirectory(directory: string): void {
  const lock = lockDirectory(directory, LOCK_WAIT_MS);
  if (!lock)
    throw new Error('another server is using it. Stop that one, or name another --data-dir');
  // This also keeps it from being collected, which would close it.
  process.once('exit', () => lock.close());
}
