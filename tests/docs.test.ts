import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const PATH = /(?<=`)(?:client|server|shared|tests|scripts|deploy|docs|bench)\/[\w./<>-]*(?=`)/g;

test('every file and folder that the docs name exists', () => {
  const named = PAGES.flatMap((page) => readFileSync(page, 'utf8').match(PATH) ?? []);
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((path) => !existsSync(path.replace('<id>', 'zombie-plague')))).toEqual([]);
});
