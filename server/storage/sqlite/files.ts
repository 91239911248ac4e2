// The data directory and backups hold every table's seed, so each file is for its owner alone.
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const DATABASE_FILE = 'virus-lab.sqlite';
export const LOCK_FILE = 'server.lock';
const FILES = [DATABASE_FILE, `${DATABASE_FILE}-wal`, `${DATABASE_FILE}-shm`, LOCK_FILE];

/** What a file system without owners and modes says, as does a file that is another user's. */
const CANNOT_BE_SET = ['EPERM', 'ENOTSUP', 'ENOSYS', 'EINVAL'];

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

function ignoring(codes: string[], work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!codes.includes(codeOf(error))) throw error;
  }
}

/** A file's name outlives a power cut only once its directory is synced. Not every system can. */
export function syncDirectory(directory: string): void {
  ignoring(['EACCES', 'EISDIR', ...CANNOT_BE_SET], () => {
    const descriptor = openSync(directory, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

export function makeDirectory(directory: string): void {
  const path = resolve(directory);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  if (dirname(path) !== path) makeDirectory(dirname(path));
  mkdirSync(path, { recursive: true, mode: 0o700 });
  ignoring(CANNOT_BE_SET, () => chmodSync(path, 0o700));
  syncDirectory(dirname(path));
}

/** Whose a new file in a data directory should be, so that a run with sudo locks no server out. */
export function ownerOf(directory: string): Stats {
  return statSync(join(directory, DATABASE_FILE), { throwIfNoEntry: false }) ?? statSync(directory);
}

/** Makes a file that must not exist, and gives its descriptor. Only root can name its `owner`. */
export function createPrivate(path: string, owner?: Stats): number {
  const descriptor = openSync(path, 'wx', 0o600);
  ignoring(CANNOT_BE_SET, () => {
    // The umask may have taken the owner's own rights.
    fchmodSync(descriptor, 0o600);
    if (owner && process.getuid?.() === 0) fchownSync(descriptor, owner.uid, owner.gid);
  });
  return descriptor;
}

/** SQLite would make it readable to all. Its -wal and -shm take the database's mode and owner. */
export function ensureFile(directory: string, name: string): string {
  const path = join(directory, name);
  ignoring(['EEXIST'], () => {
    closeSync(createPrivate(path, ownerOf(directory)));
    syncDirectory(directory);
  });
  return path;
}

function whyNotWritable(path: string, error: unknown): string {
  if (codeOf(error) === 'EROFS') return 'it is on a read-only file system. Mount that for writing';
  const [owner, user] = [statSync(path).uid, process.getuid?.()];
  return user === undefined || owner === user
    ? 'it is read-only. Make it writable, as with chmod u+rw'
    : `it belongs to user ${owner}, as after a run with sudo. Give it to user ${user} with chown`;
}

/** SQLite opens a file that it cannot write without a word, and fails only at the first write. */
export function assertWritable(directory: string): void {
  for (const path of [directory, ...FILES.map((name) => join(directory, name))]) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch (error) {
      if (existsSync(path))
        throw new Error(`${path} cannot be written: ${whyNotWritable(path, error)}`);
    }
  }
}

/** Takes away what others may do with the files that are there, and gives nothing to the owner. */
export function makePrivate(directory: string): void {
  for (const path of FILES.map((name) => join(directory, name))) {
    ignoring(['ENOENT', ...CANNOT_BE_SET], () => {
      const { mode } = statSync(path);
      if (mode & 0o077) chmodSync(path, mode & 0o700);
    });
  }
}
