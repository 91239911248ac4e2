import Sqlite from 'better-sqlite3';

/**
 * A connection that may write. These settings are not kept in the file, so each needs them.
 *
 * @param {string} path
 * @param {number} timeout How long it waits for a lock, in milliseconds.
 */
export function connect(path, timeout) {
  const file = new Sqlite(path, { fileMustExist: true, timeout: timeout });
  try {
    // A commit outlives a power cut. On macOS a plain sync stops at the drive's own cache.
    file.pragma('synchronous = FULL');
    file.pragma('fullfsync = ON');
    file.pragma('secure_delete = ON');
    file.pragma('journal_mode = WAL');
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}
