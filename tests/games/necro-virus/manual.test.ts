import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { idsInTestNames, readManual } from '#tests/support/manuals.ts';
import { TABLES } from './support/manual-tables.ts';

const { manual, rowsUnder } = readManual('necro-virus.md');
const RULE_IDS = range(68).map((index) => `NV-${index + 1}`);

test('the manual heads every rule with its id in bold, once and in order', () => {
  expect(manual.match(/(?<=^\*\*)NV-\d+(?= [^*\n]+\*\*)/gm)).toEqual(RULE_IDS);
});

test('every rule and every worked example is in the name of a test', () => {
  const wanted = [...RULE_IDS, ...range(30).map((index) => `vector ${index + 1}`)];
  expect(idsInTestNames(new URL('./', import.meta.url))).toEqual(new Set(wanted));
});

test.each(Object.keys(TABLES))('its table of %s agrees with the content', (name) => {
  const [headings, ...rows] = TABLES[name];
  expect(rowsUnder(...headings)).toEqual(rows);
});
