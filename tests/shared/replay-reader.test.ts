import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '#shared/games/virus/migrations.ts';
import { momentsOf, ReplayFault, readReplay } from '#shared/table/replay-reader.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { sealReplay } from '#tests/support/replays.ts';

const { game, seats, steps } = JSON.parse(String(thawed('replay.json')));
const CONTENT = { game, seats, steps: steps.slice(0, 12) };
const REPLAY = sealReplay(CONTENT);
const FILE = JSON.stringify(REPLAY);

const open = (text) => momentsOf(readReplay(text), MIGRATIONS);
const resealed = (changes) => JSON.stringify(sealReplay({ ...CONTENT, ...changes }));
const withPatch = (patch) => resealed({ steps: [steps[0], { ...steps[1], patches: [patch] }] });
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

function faultIn(text) {
  try {
    open(text);
  } catch (error) {
    if (error instanceof ReplayFault) return `${error.code} ${error.detail}`.trim();
    throw error;
  }
}

test.each([
  ['indented', JSON.stringify(REPLAY, null, 4)],
  ['with tabs and Windows line ends', JSON.stringify(REPLAY, null, '\t').replaceAll('\n', '\r\n')],
  ['with a byte-order mark and a last line end', `\ufeff${FILE}\n`],
  ['with its keys in another order', JSON.stringify(REPLAY, reversed)],
  ['with letters escaped', FILE.replace('Grace', '\\u0047race')],
])('a replay saved again %s is the same game', (_, text) => {
  expect(text).not.toBe(FILE);
  expect(open(text)).toEqual(open(FILE));
});

test.each([
  ['empty', ' \n'],
  ['archive', String(gzipSync(FILE))],
  ['database', String(thawed('virus-lab.sqlite'))],
  ['webPage', '<!doctype html>'],
  ['notJson', 'name,score'],
  ['cutOff', FILE.slice(0, 500)],
  ['notReplay', '{"name":"virus-lab"}'],
  ['notReplay', 'null'],
  ['newer', JSON.stringify({ ...REPLAY, formatVersion: 99 })],
  ['newer', resealed({ steps: [{ ...steps[0], version: 99 }] })],
  ['older', resealed({ steps: [{ ...steps[0], version: 1 }, steps[1]] })],
  ['tooLong 100000', JSON.stringify({ ...REPLAY, steps: Array(100_001).fill(0) })],
  ['malformed seats.0.name', resealed({ seats: [{}] })],
  [
    'malformed steps',
    FILE.replace('"value":', `"value":${'['.repeat(9999)}${']'.repeat(9999)},"x":`),
  ],
  ['changed', FILE.replace('Grace', 'Mallory')],
  ['unplayable steps.1', withPatch({ op: 'add', path: ['no', 'such', 'place'], value: 1 })],
  ['unplayable steps.1', withPatch({ op: 'add', path: ['__proto__', 'spoilt'], value: 1 })],
])('any other file is refused with its cause: %s', (cause, text) => {
  expect(faultIn(text)).toBe(cause);
});

test('a file with any stretch of its text replaced is the same game, or is refused', () => {
  const game = open(FILE);
  const edit = [fc.nat(FILE.length), fc.nat(20), fc.string({ unit: 'binary', maxLength: 5 })];
  fc.assert(
    fc.property(...edit, (at, length, typed) => {
      const text = FILE.slice(0, at) + typed + FILE.slice(at + length);
      if (!faultIn(text)) expect(open(text)).toEqual(game);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test('any value in any place, under a right checksum, opens or is refused with a cause', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
      fc.jsonValue(),
      (way, value) => {
        const content = structuredClone(CONTENT);
        let [holder, key] = [{ content }, 'content'];
        for (const turn of way) {
          const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
          if (keys.length > 0) [holder, key] = [holder[key], keys[turn % keys.length]];
        }
        holder[key] = value;
        outcomes.add(faultIn(resealed(content))?.split(' ')[0]);
      },
    ),
    { seed: 5, numRuns: 400 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'malformed']));
  expect(Object.keys(Object.prototype)).toEqual([]);
});
