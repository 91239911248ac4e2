import { expect, test } from 'vitest';
import { refusalText, setGameRefusals } from '#client/kit/commands/refusals.ts';
import { refusalWords } from '#client/shell/connection/refusal-words.ts';
import { lobbyWords } from '#client/shell/lobby/words.ts';
import { manualWords } from '#client/shell/pages/words.ts';
import { refusal as cardsRefusal } from '#shared/games/after-the-virus/refusals.ts';
import { refusal as necroRefusal } from '#shared/games/necro-virus/refusals.ts';
import { refusal as virusRefusal } from '#shared/games/virus/refusals.ts';
import { refusal as plagueRefusal } from '#shared/games/zombie-plague/refusals.ts';

test('no refusal of a game shares a code with the shell, as one would be given the other’s words', () => {
  for (const refusal of [virusRefusal, plagueRefusal, cardsRefusal, necroRefusal])
    expect(Object.keys(refusalWords).filter((code) => refusal(code).message)).toEqual([]);
});

test('a refusal is worded by its code, or else by the server', () => {
  const shown = (code) => refusalText({ code, message: 'From the server.' });
  expect(shown('full')).toBe('This table is full.');
  for (const code of ['badOptions', 'constructor']) expect(shown(code)).toBe('From the server.');
});

test('only the game on the page words a code that two games share', () => {
  const shown = (code) => refusalText({ code, message: 'From the server.' });
  setGameRefusals({ blocked: 'A wall.', dark: 'No light.' });
  setGameRefusals({ blocked: 'A barricade.' });
  expect(['blocked', 'dark'].map(shown)).toEqual(['A barricade.', 'From the server.']);
  setGameRefusals({});
});

test('a name that could reorder its sentence is isolated, alone or in a list', () => {
  expect(lobbyWords.pickedBy('שרה')).toBe('\u2068שרה\u2069 has picked that one.');
  expect(lobbyWords.notReady(['Ada', 'علي', 'שרה'])).toBe(
    'Not ready yet: Ada, \u2068علي\u2069, \u2068שרה\u2069.',
  );
});

test('a number picks its plural', () => {
  expect([0, 1, 2].map(manualWords.found)).toEqual(['0 passages', '1 passage', '2 passages']);
});
