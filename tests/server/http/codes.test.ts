import { expect, test } from 'vitest';
import { newCode } from '#server/table/ids.ts';
import { range } from '#shared/lists.ts';
import { CODE_ALPHABET, readCode, showCode } from '#shared/table/codes.ts';
import { failed, tallyServer } from '#tests/support/tally-table.ts';

const fullWidth = (code) =>
  code.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

test.for([
  ['in small letters', (code) => code.toLowerCase()],
  ['as it is shown', showCode],
  ['with spaces', (code) => ` ${[...code].join(' ')}\n`],
  ['with a phone’s dashes and quotes', (code) => `“${showCode(code).replaceAll('-', ' – ')}”.`],
  ['with invisible marks', (code) => `\u200e${code}\u200b`],
  ['on a Japanese keyboard', fullWidth],
  ['as its link', (code) => `http://192.168.1.7:2567/t/${code}`],
  [
    'as a link with more behind it',
    (code) => `https://lab.example/games/t/${code}/watch?from=chat`,
  ],
  ['as a link under the base path /t', (code) => `https://lab.example/t/t/${code}`],
  ['as a link in a sentence', (code) => `Join us (lab.example/t/${showCode(code)}), at eight!`],
])('a code is understood %s, and still says what it allows', async ([_, typed]) => {
  const { server } = await tallyServer();
  const { id, watchId } = await server.createTable({ game: 'tally' });
  const sit = (code) =>
    server.post(`/api/tables/${encodeURIComponent(typed(code))}/seats`, { name: 'Grace' });
  expect((await sit(id)).status).toBe(201);
  expect(await sit(watchId)).toMatchObject(failed(403, 'watchOnly'));
});

test('letters that look like digits are read as those digits', () => {
  expect(readCode('Oo0I-iLl1-ABCD')).toEqual({ kind: 'table', code: '00011111ABCD' });
});

test('a code with a character missing, added or changed finds no table', async () => {
  const { server } = await tallyServer();
  const { id, watchId } = await server.createTable({ game: 'tally' });
  const changed = (id[0] === 'A' ? 'B' : 'A') + id.slice(1);
  for (const typed of [id.slice(1), `${id}0`, changed, watchId.slice(0, id.length), '-', '%']) {
    const answer = await server.get(`/api/tables/${encodeURIComponent(typed)}`);
    expect(answer, typed).toMatchObject(failed(404, 'unknownTable'));
  }
});

test('an invitation uses all 32 signs in each of its 12 places', () => {
  const codes = range(2000).map(() => newCode('table'));
  const signsAt = (place) => [...new Set(codes.map((code) => code[place]))].sort().join('');
  expect(range(12).map(signsAt)).toEqual(range(12).map(() => CODE_ALPHABET));
  expect(new Set(codes).size).toBe(codes.length);
});
