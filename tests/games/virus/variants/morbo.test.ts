import { expect, test } from 'vitest';
import { count } from '#shared/lists.ts';
import { A, B, C, scenario, TestGame } from '../support/scenario.ts';

const CARRIER = { carriesMorbo: true };
const withMorbo = (map, settings) => scenario(map, { morbo: true, ...settings });
const backs = ({ vault }) => count(vault.woundDeck, ({ morboBack }) => morboBack);

test('VV-21 the wound deck has 2 Morbo backs, none of them deep, and so has a fresh one', () => {
  const game = TestGame.start(1, { morbo: true });
  expect([backs(game), backs(TestGame.start(1))]).toEqual([2, 0]);
  expect(count(game.vault.woundDeck, (card) => card.morboBack || card.deepBack)).toBe(6);
  const lastCard = withMorbo('[A]-[gas]').arrange(({ vault }) => vault.woundDeck.splice(1));
  expect(backs(lastCard.move(A, 'east'))).toBe(2);
});

test('VV-21 a hero carries Morbo, for all to see, if the next back shows it when a wound is drawn', () => {
  const game = withMorbo('[A B C]-[laser]', { wounds: ['plain', 'morbo', 'plain'] });
  game.move(A, 'east').move(B, 'east').move(C, 'east');
  const { board, facts } = game.seenBy();
  expect(board.heroes.map((hero) => hero.carriesMorbo)).toEqual([undefined, true, undefined]);
  expect(facts).toContainEqual({ type: 'caughtMorbo', seat: B });
});

test('VV-21 in each wounds step the others in a carrier’s room take a face-down wound', () => {
  const game = withMorbo('[A B]-[C]', { A: CARRIER, B: { shield: 1 } });
  expect(game.wounds(B)).toEqual([]);
  const wound = { cause: 'morbo', faceUp: false };
  expect(game.nextClock().nextClock().hero(B).wounds).toMatchObject([wound, wound]);
  expect([game.wounds(A), game.wounds(C), game.hero(B).carriesMorbo]).toEqual([[], [], undefined]);
});

test('VV-21 each carrier wounds once, and carriers hurt each other', () => {
  const game = withMorbo('[A B C]', { A: CARRIER, B: CARRIER }).endClock();
  expect([A, B, C].map((seat) => game.wounds(seat).length)).toEqual([1, 1, 2]);
});

test('VV-21 one who catches it from a carrier spreads it from the next turn', () => {
  const game = withMorbo('[A B C]', { A: CARRIER, wounds: ['morbo'] }).nextClock();
  expect([A, C].map((seat) => game.wounds(seat).length)).toEqual([0, 1]);
  expect([A, C].map((seat) => game.playTo('shop').wounds(seat).length)).toEqual([1, 3]);
});

test('VV-21 it follows bleeding, and a carrier who has died or left hurts nobody', () => {
  const bleeding = { ...CARRIER, wounds: Array(7).fill({ deep: true }) };
  expect(withMorbo('[A B]', { A: bleeding }).endClock().wounds(B)).toEqual([]);
  const left = withMorbo('[start A B]', { A: CARRIER, board: { wayOpen: true } }).send(A, 'leave');
  expect(left.endClock().wounds(B)).toEqual([]);
});
