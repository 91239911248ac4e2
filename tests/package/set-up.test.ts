import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '#tests/support/folders.ts';

const RECORD = 'node_modules/.package-lock.json';
const SQLITE = 'node_modules/better-sqlite3';

/** A folder with this checkout's lockfile, npm's record of it and its SQLite addon. */
function installedFolder() {
  const folder = tempFolder();
  mkdirSync(join(folder, 'node_modules'));
  for (const file of ['package-lock.json', RECORD])
    writeFileSync(join(folder, file), readFileSync(file));
  symlinkSync(resolve(SQLITE), join(folder, SQLITE));
  return folder;
}

/** The npm here only says that it was called, since the real one takes minutes. */
function callsNpm(folder: string) {
  writeFileSync(join(folder, 'npm'), '#!/bin/sh\necho "npm $1"', { mode: 0o755 });
  const env = { PATH: `${folder}${delimiter}${process.env.PATH}` };
  const script = resolve('scripts/install.js');
  return execFileSync(process.execPath, [script], { cwd: folder, env }).includes('npm ci');
}

function editRecord(folder: string, edit) {
  const record = JSON.parse(readFileSync(RECORD, 'utf8'));
  edit(record.packages);
  writeFileSync(join(folder, RECORD), JSON.stringify(record));
}

test('what npm has installed from the lockfile is not installed again', () => {
  expect(callsNpm(installedFolder())).toBe(false);
});

test.each([
  ['nothing is installed', (folder) => rmSync(join(folder, RECORD))],
  ['SQLite does not open', (folder) => rmSync(join(folder, SQLITE))],
  [
    'a build tool was left out',
    (folder) => editRecord(folder, (packages) => delete packages['node_modules/vitest']),
  ],
  [
    'a version differs',
    (folder) =>
      editRecord(folder, (packages) => Object.assign(packages[SQLITE], { version: '1.0.0' })),
  ],
])('the set-up installs when %s', (_case, spoil) => {
  const folder = installedFolder();
  spoil(folder);
  expect(callsNpm(folder)).toBe(true);
});
