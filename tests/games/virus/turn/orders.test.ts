import { expect, it } from 'vitest';
import { cardToFlip } from '#shared/games/virus/economy/advantages.ts';
import { A, scenario } from '../support/scenario.ts';

const ordering = (game, orders) => game.send(A, { type: 'setOrders', ...orders });
const deeplyWounded = (hero = {}) =>
  scenario('[start A]', { A: { wounds: [{ deep: true, turn: 1 }], ...hero } });

it('V-48 a standing order redraws a deep wound unasked, for an Advantage', () => {
  expect(deeplyWounded().endClock().awaited).toEqual([[A, 'deepWound']]);
  const game = ordering(deeplyWounded(), { redrawDeepWounds: true }).endClock();
  expect(game.awaited).toEqual([[A, 'shop']]);
  expect(game.hero(A)).toMatchObject({ wounds: [{ deep: false }], flipped: ['A0'] });
});

it('V-48 the order lapses for a hero with no card to flip', () => {
  const game = ordering(deeplyWounded({ flipped: 8 }), { redrawDeepWounds: true }).endClock();
  expect(game.wounds(A)).toEqual(['blast', 'bleeding']);
});

it('V-63 a standing order keeps the new rooms unasked, and changes no other order', () => {
  const explored = () => scenario('[start A]-').explore(A, 'east');
  const awaitedAfterShop = (game) => game.endClock().playTo('shop').answer(A).awaited;
  expect(awaitedAfterShop(explored())).toEqual([[A, 'refill']]);
  const game = ordering(explored(), { keepNewRooms: true });
  expect(game.hero(A).orders).toMatchObject({ keepNewRooms: true, spendShields: true });
  expect(awaitedAfterShop(game)).toEqual([[A, 'event']]);
});

it.each([
  ['leastUseful', 'A5'],
  ['fewestOpenings', 'A0'],
  ['rarestColour', 'A8'],
])('V-30 the order %s picks the card to flip, and spares Lab cards', (flip, card) => {
  const reds = ['red deadEnd', 'red tee', 'red tee', 'red tee', 'red tee'];
  const display = [
    ...reds,
    'blue bend',
    'blue tee',
    'green bend northEast',
    'yellow cross',
    'red tee',
    'red tee',
  ];
  const game = ordering(scenario('[start A]', { A: { display } }), { flip });
  expect(cardToFlip(game.hero(A)).id).toBe(card);
});
