// Erases what deleted rows have left in SQLite's files. VACUUM would do it too, but it stops every
// commit for as long as it takes to rewrite the whole database. This works in short steps.
import { fstatSync, fsyncSync, readSync, realpathSync, statSync, writeSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';

const INCREMENTAL = 2;
const PAGES_A_STEP = 512;
/** The longest that a try for the lock holds up commits, and the time that they get after a step. */
const TURN_MS = 30;
/** A backup keeps the log in use for much longer than a commit keeps the lock. */
const TIMES_THE_PATIENCE = 10;

// From SQLite's file format. Any other page that begins with 13 would need a file of 800 GB.
const TABLE_LEAF = 13;
const LEAF_HEADER_BYTES = 8;
const ZEROS = Buffer.alloc(65_536);

/**
 * @param {Sqlite.Database} file
 * @param {string} name
 */
const numberOf = (file, name) => Number(file.pragma(name, { simple: true }));

/** @param {Sqlite.Database} file */
const canShrink = (file) => numberOf(file, 'auto_vacuum') === INCREMENTAL;

/**
 * Rewrites, once, a database that was made without the means to shrink. That also drops all that
 * was deleted from it before. If it fails the games are still there, and the next start tries again.
 *
 * @param {Sqlite.Database} file
 */
export function makeShrinkable(file) {
  if (canShrink(file)) return;
  // The log is emptied either way, as a failed try may have filled the disk with it.
  for (const step of [
    'pragma auto_vacuum = INCREMENTAL; vacuum',
    'pragma wal_checkpoint(TRUNCATE)',
  ]) {
    try {
      file.exec(step);
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error;
    }
  }
}

/**
 * The unused middle of a page of rows, if anything is written there. `secure_delete` wipes a row
 * where it lies, but not the copies that stayed behind when SQLite moved it between pages.
 *
 * @param {Buffer} page
 */
function leftoverIn(page) {
  if (page[0] !== TABLE_LEAF) return undefined;
  const from = LEAF_HEADER_BYTES + 2 * page.readUInt16BE(3);
  const to = page.readUInt16BE(5) || ZEROS.length;
  if (from >= to || to > page.length) return undefined;
  if (page.compare(ZEROS, 0, to - from, from, to) === 0) return undefined;
  // A damaged page is left as it is, for whoever tries to recover it.
  for (let pointer = LEAF_HEADER_BYTES; pointer < from; pointer += 2)
    if (page.readUInt16BE(pointer) < to) return undefined;
  return { from, to };
}

/**
 * Runs `work` under the write lock, with the log empty: the database file is then the whole truth,
 * and no process can be writing to it. Says whether that moment could be had.
 *
 * @param {Sqlite.Database} file
 * @param {() => void} work
 */
function tryAtRest(file, work) {
  const timeout = numberOf(file, 'busy_timeout');
  file.pragma(`busy_timeout = ${TURN_MS}`);
  try {
    // The first does the copying without the lock, so that the second holds it only briefly.
    file.pragma('wal_checkpoint(PASSIVE)');
    file.pragma('wal_checkpoint(TRUNCATE)');
    const ifAtRest = file.transaction(() => {
      const isAtRest = statSync(`${realpathSync(file.name)}-wal`).size === 0;
      if (isAtRest) work();
      return isAtRest;
    });
    return ifAtRest.immediate();
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')) return false;
    throw error;
  } finally {
    file.pragma(`busy_timeout = ${timeout}`);
  }
}

/**
 * @param {Sqlite.Database} file
 * @param {number} timeout
 * @param {() => void} work
 */
async function atRest(file, timeout, work) {
  const deadline = performance.now() + timeout * TIMES_THE_PATIENCE;
  while (!tryAtRest(file, work)) {
    if (performance.now() > deadline) throw new Error('another program keeps the database in use');
    await pause(4 * TURN_MS);
  }
  await pause(TURN_MS);
}

/**
 * No statement reaches those bytes, so they are zeroed in the file itself. They mean nothing to
 * SQLite, so a reader meanwhile, or a power cut half way, finds the same rows.
 *
 * @param {Sqlite.Database} file
 * @param {number} descriptor
 * @param {number} timeout
 */
async function wipeLeftovers(file, descriptor, timeout) {
  const size = numberOf(file, 'page_size');
  const pages = Buffer.alloc(PAGES_A_STEP * size);
  const leftoversFrom = (/** @type {number} */ start) => {
    const read = readSync(descriptor, pages, 0, pages.length, start);
    const found = [];
    for (let at = 0; at + size <= read; at += size) {
      const gap = leftoverIn(pages.subarray(at, at + size));
      if (gap) found.push({ position: start + at + gap.from, length: gap.to - gap.from });
    }
    return found;
  };
  for (let start = 0; start < fstatSync(descriptor).size; start += pages.length) {
    await pause();
    if (leftoversFrom(start).length === 0) continue;
    await atRest(file, timeout, () => {
      // Only what is read under the lock can be trusted.
      for (const { position, length } of leftoversFrom(start))
        writeSync(descriptor, ZEROS, 0, length, position);
      fsyncSync(descriptor);
      // A cached page would bring them back. Any commit empties the other connections' caches.
      file.pragma('shrink_memory');
      file.pragma(`user_version = ${numberOf(file, 'user_version')}`);
    });
  }
}

/**
 * @param {Sqlite.Database} file
 * @param {number} descriptor The database file, open for reading and writing.
 * @param {number} timeout
 */
export async function purge(file, descriptor, timeout) {
  const free = canShrink(file) ? numberOf(file, 'freelist_count') : 0;
  for (let freed = 0; freed < free; freed += PAGES_A_STEP) {
    file.exec(`pragma incremental_vacuum(${PAGES_A_STEP})`);
    await pause(TURN_MS);
  }
  // The log holds earlier versions of the pages.
  await atRest(file, timeout, () => undefined);
  await wipeLeftovers(file, descriptor, timeout);
  if (!canShrink(file))
    throw new Error(
      'the database could not be rewritten at the start: it is damaged, or the disk was full',
    );
}
