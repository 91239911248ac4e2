import { marked } from 'marked';
import { expect, test } from 'vitest';
import { cardWords } from '#client/games/zombie-plague/cards/words.ts';
import { BAD_EVENTS, GOOD_EVENTS, ITEMS } from '#shared/games/zombie-plague/content/cards.ts';
import { COPIES } from '#shared/games/zombie-plague/content/decks.ts';
import { ROOMS, SEARCH_SQUARES } from '#shared/games/zombie-plague/content/map.ts';
import { WEAPONS } from '#shared/games/zombie-plague/content/weapons.ts';
import { OUTER_OPENINGS, roomAt } from '#shared/games/zombie-plague/map/house.ts';
import { range } from '#shared/lists.ts';
import { idsInTestNames, readManual } from '#tests/support/manuals.ts';

const { manual, rowsUnder } = readManual('zombie-plague.md');
const RULE_IDS = range(58).map((index) => `ZP-${index + 1}`);
const TESTS = new URL('./', import.meta.url);

test('the manual heads every rule with its id in bold, once and in order, and cites no other', () => {
  expect(manual.match(/(?<=^\*\*)ZP-\d+(?= [^*\n]+\*\*)/gm)).toEqual(RULE_IDS);
  expect(new Set(manual.match(/ZP-\d+/g))).toEqual(new Set(RULE_IDS));
});

test('it has no relative links or anchors, which would break in the game', () => {
  expect(marked.parse(manual, { async: false })).not.toMatch(/(href|src)="(?!https:\/\/)/);
});

test('every rule and every worked example is in the name of a test', () => {
  const wanted = [...RULE_IDS, ...range(18).map((index) => `vector ${index + 1}`)];
  expect(idsInTestNames(TESTS)).toEqual(new Set(wanted));
});

test.each([
  ['Weapon', Object.keys(WEAPONS)],
  ['Item', ITEMS],
  ['Good event', GOOD_EVENTS],
  ['Bad event', BAD_EVENTS],
])('its table headed %s agrees with the content', (heading, faces) => {
  expect(rowsUnder(heading, 'Effect', 'Box', 'Easy', 'Standard', 'Hard', 'Realistic')).toEqual(
    faces.map((face) => [cardWords.name(face), cardWords.text(face), ...COPIES[face].map(String)]),
  );
});

test('its table of rooms agrees with the map', () => {
  const named = (text) => text.match(/\b[A-V]\d+/g) ?? [];
  const rows = rowsUnder('Room', 'Squares', 'Search squares', 'Ways outside', 'Inner doors to');
  const ways = OUTER_OPENINGS.map(({ squares }) => squares[0]);
  expect(rows.map(([, span, searched, out]) => [span, named(searched), named(out)])).toEqual(
    Object.entries(ROOMS).map(([room, span]) => [
      span,
      ...[Object.values(SEARCH_SQUARES), ways].map((all) =>
        all.filter((one) => roomAt(one) === room),
      ),
    ]),
  );
});
