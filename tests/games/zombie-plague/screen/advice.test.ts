import { expect, test } from 'vitest';
import { adviceFor, overrunWarning } from '#client/games/zombie-plague/advice/advice.ts';
import { otherGoals, siegeGoals } from '#client/games/zombie-plague/goals/goals.ts';
import { ALL_SEARCHED, horde, OUTER_SEAL, position } from '../support/position.ts';

const searched = { searched: ALL_SEARCHED };
const withCellar = { board: { ...searched, cellarDoor: 'D5' } };

function adviceAt(figures, settings = {}) {
  const { board } = position(figures, settings);
  return adviceFor(board, board.humans.h0, (id) => id);
}

test('the advice follows the cellar when that is nearest to done', () => {
  expect(adviceAt({ h0: 'T7 west' }, withCellar)).toBe('To win, barricade the cellar door.');
  expect(adviceAt({ h0: 'T8 west', h1: 'E5 west' }, withCellar)).toMatch('must wait for h1');
  expect(adviceAt({ h0: 'E5 west', h1: 'T8 west' }, withCellar)).toMatch(
    'Go to D5 and press Stairs',
  );
  expect(adviceAt({ h0: 'T7 west', z1: 'U9 west' }, withCellar)).toMatch('Kill z1');
  const board = { cellarDoor: 'D5', searched: ALL_SEARCHED.filter((one) => one !== 'V10') };
  expect(adviceAt({ h0: 'T7 west' }, { board })).toMatch('Still to search: the workbench');
  expect(adviceAt({ h0: 'E5 west' }, { board })).toMatch('stairs on D5');
  const boardedUp = { board: { ...withCellar.board, barricades: ['cellar'] } };
  expect(adviceAt({ h0: 'E5 west', h1: 'T8 west' }, boardedUp)).toMatch('shut out of the cellar');
});

test('the advice follows the house, or a room in the short game', () => {
  const nearlySealed = { board: { ...withCellar.board, barricades: OUTER_SEAL.slice(1) } };
  expect(adviceAt({ h0: 'H6 north' }, nearlySealed)).toBe('To win, barricade the front door.');
  expect(adviceAt({ h0: 'H6 north' }, { board: searched })).toMatch('7 open ways into the house');
  expect(adviceAt({ h0: 'H10 north' }, { board: searched, shortGame: true })).toBe(
    'To win, barricade the bathroom’s inner door.',
  );
});

test('a rider is told what the car still needs', () => {
  expect(adviceAt({ h0: 'P5 north carKeys' })).toBe('Try the engine: a 6 wins.');
  expect(adviceAt({ h0: 'P5 north carKeys', h1: 'P5 north jumperCables' })).toMatch('5 or 6 wins');
  expect(adviceAt({ h0: 'P5 north carKeys', h1: 'H6 north' })).toMatch('without h1');
  expect(adviceAt({ h0: 'P5 north', h1: 'P5 north carKeys' })).toMatch('h1 has the keys');
  expect(adviceAt({ h0: 'H6 north', h1: 'P5 north carKeys' })).toMatch('Tap it to get in');
});

test('ZP-45 the warning counts the larger crowd at a car door', () => {
  const { board } = position({ h0: 'P5 north carKeys', ...horde(['O5', 'O4', 'N4', 'Q5', 'A7']) });
  expect(overrunWarning(board)).toMatch(/^4 linked .* There: 3\. Close by: 4\.$/);
});

test('the goals list the cellar before it is found, and count the zombies indoors', () => {
  const { board } = position({ h0: 'H6 north', ...horde(['K6', 'A7']) });
  expect(otherGoals(board).map(({ name }) => name)).toEqual(['Drive away', 'Hide in the cellar']);
  expect(siegeGoals(board).at(-1)).toMatchObject({ share: [1, 1], intruders: 1, isDone: false });
});

test('no goal counts humans once none is left', () => {
  const { board } = position({ h0: 'H6 north', z1: 'K6 north carKeys' }, withCellar);
  const lost = { ...board, humans: {} };
  const shares = [...siegeGoals(lost), ...otherGoals(lost)].map(({ share }) => share);
  expect(shares).not.toContainEqual([0, 0]);
});

test('a newcomer is told how to win, and a human who has set out is told to end the turn', () => {
  expect(adviceAt({ h0: 'H8 north' })).toMatch('To win');
  expect(adviceAt({ h0: 'H8 north' }, { board: { searched: ['D5'] } })).toMatch(/^Tap a gold/);
  const [calm, beset] = ['H8 north', 'K6 east'].map((h0) => position({ h0, z1: 'L6 west' }).board);
  expect(adviceFor(calm, calm.humans.h0, String, true)).toMatch('End it');
  expect(adviceFor(beset, beset.humans.h0, String, true)).toMatch('A zombie is in reach');
});
