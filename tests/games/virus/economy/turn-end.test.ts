import { expect, test } from 'vitest';
import { range, repeat } from '#shared/lists.ts';
import { A, afterClock, B, NO_PURCHASE, scenario } from '../support/scenario.ts';

const firstCards = (many) => range(many).map((at) => `A${at}`);
const buy = (basket, takings = { majorAdvantages: 1 }) => ({ ...NO_PURCHASE, ...takings, basket });

function income(game, takings = {}, seat = A) {
  return game.playTo('shop').send(seat, buy({}, takings)).facts('bought').at(-1).income;
}

test.each([
  [repeat('red bend', 2), 3],
  [repeat('red bend', 3), 7],
  [repeat('red bend', 4), 11],
  [repeat('red bend', 5), 11],
  [repeat('red bend', 6), 14],
  [repeat('red bend', 7), 18],
  [['red bend', 'red bend northEast'], 3],
  [['red bend', 'blue bend'], 0],
  [['red tee', 'blue tee', 'red tee', 'blue tee', 'blue tee', 'green tee'], 10],
  [['red tee', 'red tee', 'red bend', 'red bend'], 6],
])('V-59 discarding %j pays %i', (display, pay) => {
  expect(
    income(scenario('[A]', { A: { display } }), { discards: firstCards(display.length) }),
  ).toBe(pay);
});

test('V-59 a set is two or more cards of one shape, and discards leave the game', () => {
  const game = afterClock('[A]', { A: { display: ['red tee', 'red bend', 'red bend'] } });
  const { roomsLeft } = game.board;
  for (const discards of [['A0'], ['A0', 'A1'], ['A0', 'A1', 'A2']]) {
    expect(game.refusal(A, buy({}, { discards }))).toBe('loneCard');
  }
  expect(game.refusal(A, buy({}, { discards: ['A1', 'A1'] }))).toBe('noSuchCard');
  game.send(A, buy({}, { discards: ['A1', 'A2'] }));
  expect(game.board.roomsLeft).toBe(roomsLeft - 7);
  expect(JSON.stringify([game.board.heroes, game.vault.roomDeck])).not.toMatch(/"A[12]"/);
});

test('vector 11, V-60 each colour group pays its size times the points in it', () => {
  const display = ['blue straight', ...repeat('green straight', 3)];
  const game = scenario('[blue A]- . . . . -[green]-[green]', { A: { display } });
  for (const _ of range(4)) game.explore(A, 'east', { turns: 1 });
  expect(income(game.move(A, 'east').send(A, 'search'))).toBe(27);
});

test('V-60 tokens do not split a colour group, but walls and other colours do', () => {
  const searched = (map) => income(scenario(map).send(A, 'search'));
  expect(searched('[red A]D[red]3[red]*[red]')).toBe(8);
  expect(searched('[red] [red A]-[blue]-[red]')).toBe(2);
});

test('V-60 sizes are taken at turn end, and only your own points of this turn count', () => {
  const game = scenario('[A]- . . -[blue B]')
    .explore(A, 'east')
    .send(A, 'search')
    .explore(B, 'west');
  expect([income(game), income(game, {}, B)]).toEqual([9, 3]);
  expect(income(game.nextClock())).toBe(0);
});

test('V-61 Advantages are cashed beside other income, up to 30 in all', () => {
  const searched = () => scenario('[red A]').send(A, 'search');
  expect(income(searched(), { flips: ['A0'], majorAdvantages: 1 })).toBe(26);
  expect(income(searched(), { flips: ['A0', 'A1'], majorAdvantages: 1 })).toBe(30);
  expect(afterClock('[A]').refusal(A, buy({ bullet: 16 }, { majorAdvantages: 2 }))).toBe(
    'tooExpensive',
  );
});

test.each(
  Object.entries({
    bullet: 2,
    barrier: 3,
    bar: 3,
    shield: 5,
    explosive: 6,
    clover: 7,
    door: 7,
    heart: 8,
    book: 8,
    breach: 9,
    adrenaline: 9,
  }),
)('V-62 a %s costs %i', (good, price) => {
  // A group of n rooms with one explored earns n.
  const earning = (amount) =>
    scenario(`[start A]- . -${repeat('[blue]', amount - 1).join('-')}`, { A: { barrier: 1 } })
      .explore(A, 'east')
      .playTo('shop');
  const one = buy({ [good]: 1 }, {});
  if (price > 2) expect(earning(price - 1).refusal(A, one)).toBe('tooExpensive');
  const game = earning(price);
  const held = game.hero(A).stock[good];
  const whyNotTwo = good === 'barrier' ? 'soldOut' : 'tooExpensive';
  expect(game.refusal(A, buy({ [good]: 2 }, {}))).toBe(whyNotTwo);
  expect(game.send(A, one).hero(A).stock[good]).toBe(held + 1);
});

test('V-62 bars are sold only for a barrier held, three at most', () => {
  const game = afterClock('[A B]', { B: { barrier: 1, bar: 2 } });
  expect(game.refusal(A, buy({ bar: 1 }))).toBe('tooManyBars');
  expect(game.refusal(A, buy({ barrier: 1, bar: 4 }))).toBe('tooManyBars');
  expect(game.refusal(A, buy({ barrier: 1, bar: 3 }))).toBeUndefined();
  expect(game.refusal(B, buy({ bar: 2 }))).toBe('tooManyBars');
});

test('V-62 all shop at once, first come first served, and a refused basket can be changed', () => {
  const game = afterClock('[A B]');
  expect(game.awaited).toEqual([
    [A, 'shop'],
    [B, 'shop'],
  ]);
  expect(game.send(B, buy({ barrier: 2 })).board.shop.barrier).toBe(0);
  expect(game.refusal(B, buy({ bullet: 1 }))).toBe('notShopping');
  expect(game.refusal(A, buy({ bullet: 1, barrier: 1 }))).toBe('soldOut');
  expect(game.send(A, buy({ bullet: 1 })).hero(A).stock.bullet).toBe(11);
  expect(
    game
      .nextClock()
      .endClock()
      .refusal(A, buy({ bullet: 1 }, {})),
  ).toBe('tooExpensive');
});

test('V-63 a hero takes 3 cubes and 1 a heart, before those on the map return', () => {
  const game = scenario('[A B 11cube]', { A: { cube: 3 }, B: { cube: 2, heart: 2 } }).playTo(
    'event',
  );
  expect(game.hero(A)).toMatchObject({ stock: { cube: 5 }, spentPile: 11 });
  expect(game.hero(B)).toMatchObject({ stock: { cube: 7, heart: 2 }, spentPile: 9 });
  expect(game.board.rooms['1,1'].cubes).toEqual({});
});

test('V-63 displays are refilled from the Lead to 8 and 1 a book, and never cut', () => {
  const game = scenario('[A B C]', {
    A: { display: repeat('red tee', 7) },
    B: { book: 2 },
    C: { display: repeat('red tee', 9) },
    board: { lead: B },
  });
  const top = game.vault.roomDeck.slice(-3).reverse();
  const { heroes } = game.playTo('event').board;
  expect(heroes.map(({ display }) => display.length)).toEqual([8, 10, 9]);
  expect([...heroes[B].display.slice(8), heroes[A].display[7]]).toEqual(top);
});

test('V-63 V-30 an Advantage redraws a card just drawn, and then the next one too', () => {
  const game = scenario('[A]', { A: { display: repeat('red tee', 6) } });
  const [first, second, third] = game.vault.roomDeck
    .slice(-3)
    .reverse()
    .map(({ id }) => id);
  const offered = () => game.prompt(A).options.flatMap(({ card }) => card ?? []);
  game.playTo('refill');
  expect(offered()).toEqual([first, second]);
  expect(game.refusal(A, game.answering(A, { card: first }, first))).toBe('noAdvantage');
  game.answer(A, { card: first }, 'A2');
  expect(offered()).toEqual([second, third]);
  expect([game.vault.roomDeck[0].id, game.hero(A).flipped]).toEqual([first, ['A2']]);
  expect(game.answer(A).board.phase).toBe('event');
});
