import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';

const isBefore = (one: string, other: string) =>
  one.localeCompare(other, 'en', { numeric: true }) < 0;

test('better-sqlite3 is older than 12.10, which publishes no addon for Node 20', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(dependencies['better-sqlite3']).toSatisfy((version) => isBefore(version, '12.10.0'));
});

test('SQLite is 3.51.3 or later, before which two connections could damage a WAL', () => {
  const database = new Sqlite(':memory:');
  const version = database.prepare('select sqlite_version()').pluck().get();
  database.close();
  expect(version).toSatisfy((one) => !isBefore(one, '3.51.3'));
});
