import { expect, test } from 'vitest';
import { position, withBystander } from '../support/position.ts';

const BITE = { type: 'bite', zombie: 'z1' };
const cornered = (words = '', others = {}, settings = {}) =>
  withBystander(
    { h0: `G3 north ${words}`.trim(), z1: 'F3 east', ...others },
    { turn: 'zombies', ...settings },
  );

test('vector 12: ZP-40 a bite misses on 4, and on 5 or 6 shoves and then wounds or turns', () => {
  expect(cornered().roll(4).bite().figure('h0')).toMatchObject({ square: 'G3', wounds: 0 });
  const wounded = cornered().roll(5, 2).bite();
  expect([wounded.pose('h0'), wounded.points('z1')]).toEqual(['H3 north', 1]);
  expect([wounded.nextRound().points('h0'), wounded.nextRound().points('h0')]).toEqual([3, 3]);
  const turned = cornered().roll(6, 1).bite();
  expect([turned.fate('h0'), turned.pose('z2')]).toEqual(['turned', 'H3 north']);
});

test('vector 13: ZP-4 ZP-40 a fourth wound turns a human, and a third does not', () => {
  expect(cornered('wound wound wound').roll(5, 6).bite().fate('h0')).toBe('turned');
  expect(cornered('wound wound').roll(5, 6).bite().figure('h0').wounds).toBe(3);
});

test.each([
  ['through a door', 'H5', 'H4 south', undefined],
  ['through a window', 'F5', 'F4 south', undefined],
  ['through a barricade', 'K5', 'K4 south', 'nobodyToBite'],
  ['through a wall', 'G5', 'G4 south', 'nobodyToBite'],
  ['to the side', 'G3', 'F3 north', 'nobodyToBite'],
  ['two squares off', 'H3', 'F3 east', 'nobodyToBite'],
])('ZP-3 ZP-19 ZP-40 a bite %s', (_how, square, z1, code) => {
  const settings = { turn: 'zombies', board: { barricades: ['K5K4'] } };
  expect(position({ h0: `${square} north`, z1 }, settings).refusal(BITE)).toBe(code);
});

test.each([
  ['a zombie', { z2: 'H3 north' }],
  ['a human', { h1: 'H3 north' }],
  ['a wall', { h0: 'G4 north', z1: 'G3 south' }],
  ['the car', { h0: 'O5 north carKeys', z1: 'N5 east' }],
])('ZP-40 a shove that %s blocks is skipped, and the rest applies', (_what, others) => {
  const game = cornered('', others).roll(5, 3).bite();
  expect([game.facts('shoved'), game.figure('h0').wounds]).toEqual([[], 1]);
});

test('ZP-41 a turned human keeps its cards, and its killer gets them and drops a second weapon', () => {
  const game = cornered('pistol flare', { h1: 'I3 west wrench' }).roll(5, 1).bite();
  expect(game.cards('z2')).toEqual(['pistol', 'flare']);
  game.nextRound().roll(6).attack();
  expect(game.answer(game.card('wrench')).cards('h1')).toEqual(['pistol', 'flare']);
});

test('ZP-41 a turned human has no use of its cards', () => {
  const game = cornered('runningShoes energyDrink').roll(5, 1).bite().nextRound().toZombies();
  expect(game.points('z2')).toBe(2);
  expect(game.refusal({ type: 'use', card: game.card('energyDrink') })).toBe('notAtThisStage');
});

test('ZP-41 a player with a human left is not asked, and the horde gets the zombie next turn', () => {
  const game = cornered().roll(5, 1).bite();
  expect([game.board.prompt, game.awaited, game.points('z2')]).toEqual([undefined, [1], 0]);
  expect(game.nextRound().toZombies().points('z2')).toBe(2);
});

const lastLost = () => cornered('', { h1: 'R3 west huntingRifle' }, { seats: 5 }).roll(5, 1).bite();

test('ZP-41 a player who plays on runs that zombie from the next zombie turn, after the horde', () => {
  const game = lastLost();
  expect(game.awaited).toEqual([0]);
  game.answer('playOn').send('endTurn', 4);
  expect(game.board).toMatchObject({ round: 2, acting: 'h1', zombieSide: [4, 0] });
  expect(game.toZombies().moveRefusal('z2', 'right')).toBe('notEnoughPoints');
  game.send('endTurn', 4);
  expect(game.awaited).toEqual([0]);
  expect(game.moveRefusal('z1', 'forward')).toBe('notEnoughPoints');
  expect(game.move('z2', 'right', 'forward').send('endTurn').board.round).toBe(3);
});

test('ZP-41 one that turns in the humans’ turn acts in that round’s zombie turn', () => {
  const game = withBystander({ h0: 'G3 north infected' }, { seats: 5, dice: [1] });
  game.answer('playOn').toZombies();
  expect([game.board.round, game.awaited, game.points('z1')]).toEqual([1, [0], 2]);
});

test('ZP-41 if its player would rather watch, the zombie player runs it', () => {
  const game = lastLost().answer('watch').nextRound().toZombies();
  expect([game.awaited, game.points('z2'), game.board.zombieSide]).toEqual([[4], 2, [4]]);
});

test('ZP-41 once that zombie is killed, its player only watches', () => {
  const game = lastLost().answer('playOn').nextRound();
  game.move('h1', 'forward', 'forward').roll(6).attack();
  expect(game.figure('z2')).toBeUndefined();
  expect(game.toZombies().send('endTurn', 4).board).toMatchObject({ round: 3, acting: 'h1' });
});

test('ZP-57 a Med Pak cancels a hit, with no shove, roll, wound or point, and is discarded', () => {
  const game = cornered('medPak').roll(6).bite().answer('medPak');
  expect(game.figure('h0')).toMatchObject({ square: 'G3', wounds: 0, cards: [] });
  expect([game.board.discards, game.nextRound().points('h0')]).toEqual([['medPak'], 4]);
});

test('ZP-57 it may be kept, is not offered for a miss, and helps only its holder', () => {
  const kept = cornered('medPak').roll(6).bite().roll(2).answer('endure');
  expect(kept.figure('h0')).toMatchObject({ square: 'H3', wounds: 1, cards: [{ face: 'medPak' }] });
  expect(cornered('medPak').roll(4).bite().board.prompt).toBeUndefined();
  expect(cornered('', { h1: 'G2 south medPak' }).roll(6, 2).bite().figure('h0').wounds).toBe(1);
});

test('ZP-58 a First Aid Kit answers a 1, and its holder then turns on a 1 as any turn starts', () => {
  const game = cornered('firstAidKit').roll(5, 1).bite();
  expect(game.figure('h0')).toMatchObject({ square: 'H3', wounds: 0, cards: [] });
  expect(game.board.discards).toEqual(['firstAidKit']);
  expect(game.nextRound(2).nextRound(6).points('h0')).toBe(4);
  expect([game.nextRound(1).fate('h0'), game.board.acting]).toEqual(['turned', 'h3']);
});

test('ZP-58 it is no help against a wound, a fourth wound or a Chainsaw', () => {
  expect(cornered('firstAidKit').roll(5, 2).bite().cards('h0')).toEqual(['firstAidKit']);
  expect(cornered('firstAidKit wound wound wound').roll(5, 2).bite().fate('h0')).toBe('turned');
  const sawing = withBystander({ h0: 'G3 west chainsaw firstAidKit', z1: 'F3 east' });
  expect(sawing.roll(1, 1).attack().fate('h0')).toBe('turned');
});
