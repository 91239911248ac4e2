import { expect, test } from 'vitest';
import { count } from '#shared/lists.ts';
import { A, afterClock, B, scenario } from '../support/scenario.ts';

const INFECTED = { faceUp: false, infected: true };
const depths = (game) => game.hero(A).wounds.map(({ deep }) => deep);

test('V-47 each wound is a card, and a face-up one never infects', () => {
  const game = scenario('[A]-[laser] [B]', { A: { wounds: 7 }, wounds: ['infected'] });
  game.move(A, 'east').endClock().expectMap('[ ]-[ ] [B]');
  expect(game.vault.woundDeck).toHaveLength(24);
  expect(game.facts('infectionChecked')).toMatchObject([{ seat: A, infected: false }]);
});

test('V-48 a wound is deep if the next back shows the mark, and depth is public', () => {
  const game = scenario('[A]-[gas]').arrange(({ vault }) => {
    vault.woundDeck.at(-1).deepBack = true;
    vault.woundDeck.at(-3).deepBack = true;
  });
  expect(depths(game.move(A, 'east', 'west', 'east'))).toEqual([false, true]);
});

test('V-48 at turn end, before bleeding, an Advantage redraws a deep wound of this turn', () => {
  const game = scenario('[A]-[gas]', { wounds: ['deep infected', 'deep', 'plain'] });
  expect(game.move(A, 'east').awaited).toEqual([]);
  expect(game.endClock().awaited).toEqual([[A, 'deepWound']]);
  game.answer(A, { redraw: true });
  expect(game.vault.woundDeck[0].infected).toBe(true);
  game.answer(A, { redraw: true });
  expect([depths(game), game.hero(A).flipped.length]).toEqual([[false], 2]);
  expect(game.vault.woundCards[A]).toMatchObject([{ infected: false }]);
  expect(game.awaited).toEqual([[A, 'shop']]);
});

test('V-48 the redraw is offered in the last turn too', () => {
  const game = scenario('[A]-[gas]', { wounds: ['deep', 'plain'], turn: 9 }).move(A, 'east');
  expect(game.endClock().awaited).toEqual([[A, 'deepWound']]);
  expect(game.answer(A, { redraw: true }).wounds(A)).toEqual(['gas']);
});

test('V-48 V-76 it is offered to a hero who has left, and so a spy keeps a won game', () => {
  const leaving = () =>
    scenario('[start A]-[laser] [B]', {
      wounds: ['deep', 'plain', 'plain'],
      roles: ['spy', 'loyal'],
      turn: 9,
      A: { wounds: 6 },
      board: { wayOpen: true },
    })
      .move(A, 'east', 'west')
      .send(A, 'leave')
      .playTo('deepWound');
  expect(leaving().awaited).toEqual([[A, 'deepWound']]);
  expect(leaving().answer(A, { redraw: false }).wounds(A).at(-1)).toBe('bleeding');
  const redrawn = leaving().answer(A, { redraw: true });
  expect([redrawn.wounds(A).at(-1), redrawn.outcome]).toEqual(['laser', { winners: [A] }]);
});

test('V-48 a deep wound of an earlier turn cannot be redrawn', () => {
  expect(afterClock('[A]', { A: { wounds: [{ deep: true }] } }).awaited).toEqual([[A, 'shop']]);
});

test.each([
  [false, 2],
  [true, 5],
])('V-48 a fresh deck goes under the last card; with old cards: %s', (oldCards, infectedFaces) => {
  const game = scenario('[A]-[gas]', { board: { oldCards } }).arrange(({ vault }) => {
    vault.woundDeck = [{ infected: true, deepBack: false }];
  });
  const { woundDeck, woundCards } = game.move(A, 'east').vault;
  expect(woundCards[A]).toEqual([{ infected: true, deepBack: false }]);
  expect([woundDeck.length, count(woundDeck, ({ infected }) => infected)]).toEqual([
    25,
    infectedFaces,
  ]);
});

test('V-49 a hero dies at their hit points, dropping the antidote and returning their tokens', () => {
  const game = scenario('[A antidote]-[gas]-[gas] [B]', { A: { wounds: 6, book: 2, door: 1 } });
  const { shop } = game.board;
  expect(game.send(A, 'takeAntidote').move(A, 'east').hero(A).status).toBe('inside');
  game.move(A, 'east').expectMap('[ ]-[ ]-[antidote] [B]');
  expect(game.hero(A).status).toBe('dead');
  expect(game.board.shop).toEqual({
    ...shop,
    book: shop.book + 2,
    door: shop.door + 1,
    bullet: shop.bullet + 10,
  });
  expect(game.refusal(A, game.step(A, 'west'))).toBe('heroOut');
});

test('V-49 the cubes of the dead still breed in that turn', () => {
  const game = scenario('[A]-[red]-[gas] [B]', { A: { wounds: 7 } }).move(A, 'east', 'east');
  game.endClock().answer(B, { figure: 'dog' }).expectMap('[ ]-[dog]-[ ] [B]');
});

test('V-49 in the next slow phase an infected hero rises as a Boss, which the server runs', () => {
  const game = scenario('[A]-[gas]-[ ]-[B]', { A: { wounds: 7 }, wounds: ['infected'] });
  const { pool } = game.board;
  game.move(A, 'east').expectMap('[ ]-[ ]-[ ]-[B]');
  expect(game.hero(A).wounds.at(-1).infected).toBeUndefined();
  game.endClock().expectMap('[ ]-[boss]-[ ]-[B]');
  game.answer(A, { changes: false }).expectMap('[ ]-[ ]-[boss]-[B]');
  expect(game.hero(A).wounds.at(-1).infected).toBe(true);
  expect(game.board.pool).toEqual(pool);
  expect(Object.keys(game.vault.bossCards)).toEqual(game.ids('boss'));
});

test('V-49 the Boss rises in the nearest room with space', () => {
  const wounds = [INFECTED, {}, {}, {}, {}, {}, {}];
  const game = afterClock('[ ]-[ ]-[A 6zombie] [B]', { A: { wounds } });
  expect(game.facts('creaturePlaced')).toMatchObject([{ cell: '2,1', creature: { boss: true } }]);
});

test('V-49 a hero who dies after the check waits for the next slow phase', () => {
  const wounds = [{ ...INFECTED, deep: true }, {}, {}, {}, {}, {}, {}];
  const game = afterClock('[A] [B]', { A: { wounds } });
  expect(game.hero(A).status).toBe('dead');
  game.nextClock().expectMap('[ ] [B]').endClock().expectMap('[boss] [B]');
});

test.each([
  [[{ deep: true }, { faceUp: false }], true],
  [[{ deep: true, faceUp: false }], false],
  [[{ deep: true }, { deep: true, faceUp: false }], false],
])('V-58 V-40 %j bleeds one wound that no shield stops, face up: %s', (wounds, faceUp) => {
  const game = afterClock('[A]', { A: { wounds, shield: 1 } });
  expect(game.hero(A).wounds.slice(wounds.length)).toMatchObject([{ cause: 'bleeding', faceUp }]);
});

test('V-58 a bleeding wound can be deep itself, and only deep wounds bleed', () => {
  const game = afterClock('[A B]', {
    A: { wounds: [{ deep: true }] },
    B: { wounds: 3 },
    wounds: ['deep'],
  });
  expect([depths(game), game.wounds(B).length]).toEqual([[true, true], 3]);
});
