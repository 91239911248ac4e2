import { expect, test } from 'vitest';
import { pageAt } from '#shared/table/pages.ts';

const CODE = 'ABCD2345EFGH';

/** What chat programs, and people, leave stuck to the end of a link. */
const TAILS = [
  '',
  '.',
  ',',
  '!',
  ')',
  ').',
  '>',
  '"',
  '*',
  '**',
  '_',
  '~',
  '`',
  '/',
  '/.)',
  '…',
  '。',
  '🎉',
  ' ',
  '\u200b',
  '|Join',
  '](link)',
];

const PAGES = {
  [`t/${CODE}`]: { section: 't', code: CODE, mode: '' },
  ...Object.fromEntries(
    ['watch', 'replay', 'broadcast', 'again'].map((mode) => [
      `t/${CODE}/${mode}`,
      { section: 't', code: CODE, mode },
    ]),
  ),
  '': { section: '' },
  rules: { section: 'rules' },
  'campaign/after-the-virus': { section: 'campaign', game: 'after-the-virus' },
  'rules/zombie-plague': { section: 'rules', game: 'zombie-plague' },
  replay: { section: 'replay' },
  seat: { section: 'seat' },
};

test.each(Object.entries(PAGES))('/%s leads to its page however it is mangled', (path, page) => {
  for (const tail of TAILS) {
    for (const typed of [path, path.toUpperCase(), path.toLowerCase()])
      expect(pageAt(`/${typed}${encodeURI(tail)}`), typed + tail).toEqual(page);
  }
});

test('an address that is no page is not taken for one', () => {
  for (const path of [
    '/assets/main.js',
    '/healthz',
    '/api/tables',
    '/replay/x',
    '/robots.txt',
    '/.env',
    '/rules/a/b',
  ])
    expect(pageAt(path), path).toBeUndefined();
  for (const path of ['/t/%E0', `/t/${CODE}/y`, '/t'])
    expect(pageAt(path).code, path).toBeUndefined();
});
