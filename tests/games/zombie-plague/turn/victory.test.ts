import { expect, test } from 'vitest';
import { ALL_SEARCHED, OUTER_SEAL, position } from '../support/position.ts';

const without = (list, item) => list.filter((one) => one !== item);
const SEALED = { searched: ALL_SEARCHED, barricades: OUTER_SEAL };
const CELLAR = { searched: ALL_SEARCHED, cellarDoor: 'G8', barricades: ['cellar'] };
const causeOf = (game) => game.board.ending?.cause;
const conceding = (yes = true) => ({ type: 'concede', conceding: yes });

test('ZP-12 the last barricade wins, with inner doors open and zombies outside', () => {
  const board = { ...SEALED, barricades: without(OUTER_SEAL, 'H5H4') };
  const game = position({ h0: 'H5 north', h1: 'F10 north', z1: 'H4 south' }, { board });
  game.send({ type: 'barricade', opening: 'H5H4' });
  expect([game.board.ending, game.teamWon]).toEqual([{ cause: 'sealed', winners: [0] }, true]);
});

test.each(['H5H4', 'M7N7', 'F11F12', 'F5F4', 'K5K4', 'D7C7', 'L11L12'])(
  'ZP-12 there is no win while %s is open',
  (id) => {
    const board = { ...SEALED, barricades: without(OUTER_SEAL, id) };
    expect(position({ h0: 'H6 north' }, { board }).teamWon).toBeUndefined();
  },
);

test('ZP-12 ZP-22 the last search wins, and one search of each square by anyone is enough', () => {
  const before = (square) => ({ ...SEALED, searched: without(ALL_SEARCHED, square) });
  expect(position({ h0: 'H6 north' }, { board: before('P6') }).teamWon).toBeUndefined();
  const game = position(
    { h0: 'E5 west', h1: 'H6 north' },
    { board: before('D5'), cards: ['flare'] },
  );
  expect(causeOf(game.send('search'))).toBe('sealed');
});

test('vector 17: ZP-12 a zombie indoors puts off the win until it is killed', () => {
  const game = position({ h0: 'H6 south wrench', z1: 'H7 north' }, { board: SEALED });
  expect(game.roll(2).attack().teamWon).toBeUndefined();
  expect(causeOf(game.roll(6).attack())).toBe('sealed');
});

test('ZP-12 it is won however it comes about, even by a bite that turns the one left outside', () => {
  const figures = { h0: 'H6 south', h1: 'G3 north', z1: 'F3 east' };
  const game = position(figures, { board: SEALED, turn: 'zombies', seats: 4 });
  expect(game.teamWon).toBeUndefined();
  expect(game.roll(5, 1).bite().board.ending).toEqual({ cause: 'sealed', winners: [0, 1, 2] });
});

test('ZP-12 the cellar is indoors for humans and for zombies, and the car is not', () => {
  const board = { ...SEALED, cellarDoor: 'G8' };
  expect(causeOf(position({ h0: 'H6 south', h1: 'U8 north' }, { board }))).toBe('sealed');
  expect(position({ h0: 'H6 south', z1: 'U8 north' }, { board }).teamWon).toBeUndefined();
  expect(position({ h0: 'H6 south', h1: 'P5 east' }, { board }).teamWon).toBeUndefined();
});

test('ZP-47 a last search that opens the cellar adds its square to those that are needed', () => {
  const board = { ...SEALED, searched: without(without(ALL_SEARCHED, 'D5'), 'V10') };
  const searched = (cards) => position({ h0: 'E5 west' }, { board, cards }).send('search');
  expect(causeOf(searched(['flare']))).toBe('sealed');
  expect(searched(['theCellar', 'flare']).teamWon).toBeUndefined();
});

test('ZP-13 ZP-47 barricading the cellar wins, whatever is in the house', () => {
  const game = position(
    { h0: 'T7 east', z1: 'G8 north' },
    { board: { ...CELLAR, barricades: [] } },
  );
  game.send({ type: 'barricade', opening: 'cellar' });
  expect([causeOf(game), game.board.refuge]).toEqual(['sealed', 'cellar']);
});

test.each([
  ['a zombie in it', { z1: 'U9 north' }, {}],
  ['a human upstairs', { h1: 'H6 north' }, {}],
  ['a square upstairs unsearched', {}, { searched: without(ALL_SEARCHED, 'D5') }],
  ['its own square unsearched', {}, { searched: without(ALL_SEARCHED, 'V10') }],
])('ZP-47 the cellar does not win with %s', (_what, others, changes) => {
  const game = position({ h0: 'T7 east', ...others }, { board: { ...CELLAR, ...changes } });
  expect(game.teamWon).toBeUndefined();
});

const BEDROOM = { searched: ALL_SEARCHED, barricades: ['F8F9', 'F11F12'] };

test('ZP-49 in the short game a sealed room with everyone in it wins', () => {
  const figures = { h0: 'F9 north', h1: 'E10 north', z1: 'F12 north' };
  const game = position(figures, { board: BEDROOM, shortGame: true });
  expect([causeOf(game), game.board.refuge]).toEqual(['sealed', 'bedroom']);
  expect(position(figures, { board: BEDROOM }).teamWon).toBeUndefined();
});

test.each([
  ['a zombie elsewhere in the house', { z1: 'K6 north' }, {}],
  ['a human in another room', { h1: 'F8 north' }, {}],
  ['a square unsearched', {}, { searched: without(ALL_SEARCHED, 'M5') }],
  ['the house sealed, but not the room', {}, { barricades: OUTER_SEAL }],
  ['the cellar door open in it', {}, { cellarDoor: 'D9' }],
])('ZP-49 a room does not win with %s', (_what, others, changes) => {
  const settings = { board: { ...BEDROOM, ...changes }, shortGame: true };
  expect(position({ h0: 'F9 north', ...others }, settings).teamWon).toBeUndefined();
});

/** Of three humans, the first goes over and the second only watches. */
function lastOfThree(h2) {
  const figures = { h0: 'G3 north infected', h1: 'G1 north infected', h2 };
  return position(figures, { seats: 4, dice: [1] })
    .roll(1)
    .answer('playOn');
}

test('ZP-14 the zombies win with whoever went over, but not the seat whose human fell last', () => {
  const game = lastOfThree('B13 north infected').roll(1).answer('watch');
  expect(game.board.ending).toEqual({ cause: 'allFallen', winners: [3, 0] });
  expect([game.teamWon, game.awaited]).toEqual([false, []]);
});

test('ZP-14 every human seat that has not gone over shares the humans’ win', () => {
  const game = lastOfThree('P5 east carKeys').answer('watch').roll(6).send('startEngine');
  expect(game.board.ending).toEqual({ cause: 'car', winners: [1, 2] });
});

test('the humans concede once all their surviving seats have, and a seat may think again', () => {
  const game = position({ h0: 'F3 north', h1: 'G3 north' }, { seats: 4 });
  expect(game.refusal(conceding(), 2)).toBe('noSideToConcede');
  game.send(conceding(), 1).send(conceding(false), 1).send(conceding(), 0);
  expect(game.teamWon).toBeUndefined();
  expect(game.send(conceding(), 1).board.ending).toEqual({ cause: 'humansConceded', winners: [3] });
});

test('the zombie player concedes alone, but one who moves the horde by hand cannot for it', () => {
  const figures = { h0: 'F3 north', h2: 'G3 north' };
  const game = position(figures, { seats: 3 }).send(conceding(), 2);
  expect(game.board.ending).toEqual({ cause: 'zombiesConceded', winners: [0, 1] });
  expect(position(figures, { zombies: 'byHand' }).send(conceding(), 0).teamWon).toBeUndefined();
});
