import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { idsInTestNames, readManual } from '#tests/support/manuals.ts';
import { cardRows, characterRows, missionRows } from './support/manual-rows.ts';

const { manual, rowsUnder } = readManual('after-the-virus.md');
const RULE_IDS = range(61).map((index) => `AV-${index + 1}`);
const TESTS = new URL('./', import.meta.url);

test('the manual heads every rule with its id in bold, once and in order', () => {
  expect(manual.match(/(?<=^\*\*)AV-\d+(?= [^*\n]+\*\*)/gm)).toEqual(RULE_IDS);
});

test('every rule and every worked example is in the name of a test', () => {
  const wanted = [...RULE_IDS, ...range(28).map((index) => `vector ${index + 1}`)];
  expect(idsInTestNames(TESTS)).toEqual(new Set(wanted));
});

test('its tables agree with the content', () => {
  expect(rowsUnder('Card', 'Copies', 'Kind', 'Retrieve', 'Prepare', 'Text')).toEqual(cardRows());
  expect(rowsUnder('Character', 'How it plays', 'Starts in play', 'Deck')).toEqual(characterRows());
  expect(
    rowsUnder('Mission', 'Wave', 'One player', 'Two players', 'Three players', 'Twists'),
  ).toEqual(missionRows());
});
