import { expect, test } from 'vitest';
import { horde, OUTER_SEAL, searching } from '../support/position.ts';

const drawing = (event, figures = {}, settings = {}, dice = []) =>
  searching([event, 'flare'].flat(), figures, settings)
    .roll(...dice)
    .send('search');

/** On to the zombie turn, with its zombies placed. */
function zombieTurn(game) {
  game.trustLuck().forgetFacts();
  while (game.board.phase === 'humans') game.send('endTurn');
  if (game.board.phase === 'spawning') game.send('acceptPlaces');
  return game;
}
const spawned = (game) => zombieTurn(game).facts('placed').length;

// The Cellar is tried in cellar.test.ts.

test('Second Wind gives the searcher 2 points', () => {
  expect(drawing('secondWind').points('h0')).toBe(5);
});

test('Breather heals one of the searcher’s wounds, if it has any', () => {
  expect(drawing('breather', { h0: 'E5 west wound wound' }).figure('h0').wounds).toBe(1);
  expect(drawing('breather').figure('h0').wounds).toBe(0);
});

test('Quiet Street stops the next spawn, even after a Car Alarm, and only the next', () => {
  const game = drawing(['carAlarm', 'quietStreet'], { z1: 'R3 west' });
  expect(spawned(game)).toBe(0);
  expect(spawned(game.nextRound())).toBe(2);
});

test('Spare Boards barricade the nearest open outer door or window, if there is one', () => {
  const after = (barricades) =>
    drawing('spareBoards', {}, { board: { barricades } }).board.barricades;
  expect(after([])).toEqual(['F5F4']);
  expect(after(['F5F4'])).toEqual(['F5F4', 'H5H4']);
  expect(after(OUTER_SEAL)).toEqual(OUTER_SEAL);
});

test('Neighbour with Rifle kills the nearest zombie outdoors, whose cards are lost', () => {
  const game = drawing('neighbourWithRifle', {
    z1: 'F6 north',
    z2: 'N3 north',
    z3: 'F3 north ammo',
  });
  expect([Object.keys(game.board.zombies), game.cards('h0')]).toEqual([['z1', 'z2'], ['flare']]);
  expect(game.board.discards).toContain('ammo');
  expect(drawing('neighbourWithRifle', { z1: 'F6 north' }).pose('z1')).toBe('F6 north');
});

test('each Car Alarm adds 2 to the spawn of this round, within the cap', () => {
  const game = drawing('carAlarm');
  expect(spawned(game)).toBe(4);
  expect(spawned(game.nextRound())).toBe(2);
  expect(spawned(drawing(['carAlarm', 'carAlarm']))).toBe(6);
  expect(spawned(drawing('carAlarm', horde(['C3', 'D3', 'E3', 'F3', 'G3'])))).toBe(3);
});

test('Frenzy gives each zombie 3 points in the next zombie turn only', () => {
  const game = zombieTurn(drawing(['frenzy', 'frenzy']));
  expect([game.points('z1'), game.points('z2')]).toEqual([3, 3]);
  expect(zombieTurn(game.nextRound()).points('z1')).toBe(2);
});

test('Rotten Boards bring down the nearest barricade, inner or outer, if there is one', () => {
  const after = (barricades) =>
    drawing('rottenBoards', {}, { board: { barricades } }).board.barricades;
  expect(after(['M7N7', 'G6H6'])).toEqual(['M7N7']);
  expect([after(['M7N7']), after([])]).toEqual([[], []]);
});

test('Panic ends the searcher’s turn, though the search goes on', () => {
  const game = drawing('panic');
  expect([game.cards('h0'), game.board.acting]).toEqual([['flare'], 'h3']);
});

test('Broken Glass wounds the searcher through any jacket, and a fourth wound turns it', () => {
  const game = drawing('brokenGlass', { h0: 'E5 west leatherJacket' });
  expect(game.figure('h0')).toMatchObject({ wounds: 1, points: 3 });
  expect(drawing('brokenGlass', { h0: 'E5 west wound wound wound' }).fate('h0')).toBe('turned');
});

test('a Lurker appears on the nearest free square, facing the searcher, unless the cap is reached', () => {
  expect(drawing('lurker').pose('z1')).toBe('F5 west');
  const crowd = horde(['C2', 'D2', 'E2', 'F2', 'G2', 'H2', 'I2', 'J2']);
  expect(Object.keys(drawing('lurker', crowd).board.zombies)).toHaveLength(8);
});

test('Tainted Water turns the searcher on a 1, First Aid Kit or not, and else does nothing', () => {
  expect(drawing('taintedWater', { h0: 'E5 west firstAidKit' }, {}, [1]).fate('h0')).toBe('turned');
  expect(drawing('taintedWater', {}, {}, [2]).figure('h0')).toMatchObject({ wounds: 0, points: 3 });
});

test('a Lurker does not appear on a flare', () => {
  const { square } = drawing('lurker', {}, { board: { flares: { F5: 2 } } }).figure('z1');
  expect(square).toBe('F4');
});
