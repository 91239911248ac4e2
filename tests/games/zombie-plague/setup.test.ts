import { expect, test } from 'vitest';
import { cardsOf } from '#shared/games/zombie-plague/content/decks.ts';
import { placesOnEdge } from '#shared/games/zombie-plague/map/placing.ts';
import { TestGame } from './support/position.ts';

const owners = (game) => game.board.roster.map(({ seat }) => seat);
const order = (game) => game.board.roster.map(({ id }) => id);
const placing = (square, facing = 'north') => ({ type: 'place', square, facing });
const rolled = (die) => TestGame.start(2).roll(die).send('agree');

test.each([
  [2, [0, 0, 0, 0]],
  [3, [0, 0, 1, 1]],
  [4, [0, 1, 2]],
  [5, [0, 1, 2, 3]],
  [6, [0, 1, 2, 3, 4]],
])('ZP-6 of %i players one takes the zombies, and the humans go to %j', (seats, expected) => {
  const game = TestGame.start(seats);
  expect(owners(game)).toEqual(expected);
  expect(game.board).toMatchObject({ hordeSeat: seats - 1, zombieSide: [seats - 1] });
});

test.each([
  [1, [0, 0, 0, 0]],
  [2, [0, 0, 1, 1]],
  [3, [0, 1, 2]],
  [6, [0, 1, 2, 3, 4, 5]],
])('ZP-53 with no zombie player, %i players share the humans as %j', (seats, expected) => {
  for (const zombies of ['automatic', 'byHand']) {
    const game = TestGame.start(seats, { zombies });
    expect([owners(game), game.board.zombieSide]).toEqual([expected, []]);
  }
});

test('ZP-55 one player runs all the humans, and the zombies run themselves', () => {
  const game = TestGame.start(1).roll(1).send('agree');
  expect([game.options.zombies, owners(game)]).toEqual(['automatic', [0, 0, 0, 0]]);
  expect(game.board.phase).toBe('arriving');
  expect(game.figure('z1').square).toMatch(/^[A-Z]1$/);
});

test.each(['easy', 'standard', 'hard', 'realistic'])('ZP-7 the %s deck is shuffled', (deck) => {
  const [one, other] = ['one', 'other'].map((seed) => TestGame.start(2, { deck }, seed));
  expect(one.deck.toSorted()).toEqual(cardsOf(deck).toSorted());
  expect(one.deck).not.toEqual(other.deck);
  expect(one.board.cardsLeft).toBe(one.deck.length);
});

test('ZP-8 the order of the figures is by seat unless changed, and every human seat must agree', () => {
  const game = TestGame.start(3);
  const reordering = { type: 'order', humans: ['h2', 'h0', 'h3', 'h1'] };
  expect(order(game)).toEqual(['h0', 'h1', 'h2', 'h3']);
  expect(game.refusal(reordering, 2)).toBe('humansChooseOrder');
  expect(game.send('agree', 0).awaited).toEqual([1]);
  expect(game.send(reordering, 1).awaited.toSorted()).toEqual([0, 1]);
  game.send('agree', 1).roll(1).send('agree', 0);
  expect(order(game)).toEqual(reordering.humans);
  expect(game.refusal(reordering, 0)).toBe('notAtThisStage');
});

test.each([
  [1, 'north', 'B1', 'Q1'],
  [2, 'east', 'R2', 'R14'],
  [3, 'south', 'B15', 'Q15'],
  [4, 'west', 'A2', 'A14'],
])('ZP-9 a direction roll of %i is %s, from %s to %s', (die, edge, first, last) => {
  const { board } = rolled(die);
  const places = placesOnEdge(board);
  expect([board.edges, places[0], places.at(-1)]).toEqual([[edge], first, last]);
});

test.each([5, 6])('ZP-9 on a %i the zombie player picks the edge', (die) => {
  expect(rolled(die).send(placing('A7')).board.edges).toEqual(['east']);
  expect(rolled(die).send(placing('C15')).board.edges).toEqual(['north']);
});

test('ZP-10 one zombie goes on the rolled edge, and the humans on free squares of the far one', () => {
  const game = rolled(1);
  expect(game.awaited).toEqual([1]);
  for (const square of ['C2', 'A1', 'C15'])
    expect(game.refusal(placing(square))).toBe('offTheEdge');
  game.send(placing('C1', 'east'));
  expect([Object.keys(game.board.zombies), game.pose('z1')]).toEqual([['z1'], 'C1 east']);
  for (const square of ['D1', 'A15', 'C14'])
    expect(game.refusal(placing(square))).toBe('offTheEdge');
  expect(game.send(placing('C15', 'west')).pose('h0')).toBe('C15 west');
  expect(game.refusal(placing('C15'))).toBe('figureInTheWay');
});

test('ZP-8 ZP-10 ZP-11 the humans are placed and act in their order, and then the zombies do', () => {
  const humans = ['h2', 'h0', 'h3', 'h1'];
  const game = TestGame.start(3).send({ type: 'order', humans }).trustLuck();
  game.send('agree').send('agree').send('acceptPlaces');
  const turns = (command) =>
    humans.map(() => {
      const turn = `${game.board.acting} by ${game.awaited}`;
      game.send(command);
      return turn;
    });
  const expected = ['h2 by 1', 'h0 by 0', 'h3 by 1', 'h1 by 0'];
  expect(turns('acceptPlaces')).toEqual(expected);
  for (const round of [1, 2]) {
    expect(game.refusal('endTurn', 0)).toBe('notYourTurn');
    expect(turns('endTurn')).toEqual(expected);
    expect(game.board).toMatchObject({ round, phase: 'spawning', mover: 2 });
    game.send('acceptHorde');
  }
});
