import { expect, test } from 'vitest';
import { squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import { horde, position } from '../support/position.ts';

const FOUR = { h0: 'H6 north', h1: 'H7 north', h2: 'I6 north', h3: 'I7 north' };
const lawn = (zombies) => horde(squaresIn('B13:J14').slice(0, zombies));
const placing = (square, facing = 'north') => ({ type: 'place', square, facing });

/** How many zombies come in this round's zombie turn. */
function spawned(game) {
  game.trustLuck().forgetFacts();
  while (game.board.phase === 'humans') game.send('endTurn');
  if (game.board.phase === 'spawning') game.send('acceptPlaces');
  return game.facts('placed').length;
}

test('vector 9: ZP-36 with 4 humans, 14, 15 and 16 zombies are joined by 2, 1 and 0', () => {
  const counts = [14, 15, 16].map((zombies) => spawned(position({ ...FOUR, ...lawn(zombies) })));
  expect(counts).toEqual([2, 1, 0]);
});

test('vector 10: ZP-37 a lower cap removes nobody, and a turned human never counts', () => {
  const game = position({ ...FOUR, h0: 'H6 north infected', ...lawn(16) }, { dice: [1] });
  expect(spawned(game)).toBe(0);
  expect(Object.keys(game.board.zombies)).toHaveLength(17);
  const without = (...ids) =>
    game.nextRound().arrange(({ board }) => {
      for (const id of ids) delete board.zombies[id];
    });
  expect(spawned(without('z1', 'z2', 'z3', 'z4'))).toBe(0);
  expect(spawned(without('z5'))).toBe(1);
});

test('ZP-36 humans in the car and in the cellar count toward the cap', () => {
  const figures = { h0: 'P5 east carKeys', h1: 'U8 north', ...lawn(7) };
  expect(spawned(position(figures, { board: { cellarDoor: 'D5' } }))).toBe(1);
});

test('ZP-36 ZP-38 two are placed first, on free squares of the rolled edge, and then all have 2 points', () => {
  const game = position({ h0: 'R7 north', z1: 'R8 west' }).roll(2).send('endTurn');
  expect(game.moveRefusal('z1', 'right')).toBe('notAtThisStage');
  expect(game.refusal('endTurn')).toBe('notAtThisStage');
  for (const square of ['R7', 'R8']) expect(game.refusal(placing(square))).toBe('figureInTheWay');
  for (const square of ['Q7', 'R1', 'A7']) expect(game.refusal(placing(square))).toBe('offTheEdge');
  game.send(placing('R2', 'east')).send(placing('R14', 'south'));
  expect([game.pose('z2'), game.pose('z3')]).toEqual(['R2 east', 'R14 south']);
  expect(['z1', 'z2', 'z3'].map((id) => game.points(id))).toEqual([2, 2, 2]);
});

test('ZP-9 ZP-36 after a wild roll both go on the one edge that is picked', () => {
  const game = position({ h0: 'H6 north' }).roll(5).send('endTurn').send(placing('A7'));
  expect(game.refusal(placing('R7'))).toBe('offTheEdge');
  expect(game.refusal(placing('A8'))).toBeUndefined();
});

test('ZP-36 an edge with one free square takes one zombie', () => {
  const game = position({ ...FOUR, ...horde(squaresIn('A2:A13')) }, { turn: 'h3' });
  game.roll(4).send('endTurn').send(placing('A14'));
  expect([game.board.phase, Object.keys(game.board.zombies).length]).toEqual(['zombies', 13]);
});

test('no direction is rolled when nothing can spawn', () => {
  const game = position({ h0: 'H6 north', ...lawn(4) }).send('endTurn');
  expect([game.board.phase, game.facts('directionRolled')]).toEqual(['zombies', []]);
});

test('ZP-36 no zombie spawns on a flare, by hand or by itself', () => {
  const lit = (settings) => position({ h0: 'H2 north flare' }, settings).use('flare');
  const automatic = lit({ seats: 1 }).alwaysRoll(1).send('endTurn');
  expect(automatic.facts('placed').map(({ square }) => square)).toEqual(['G1', 'I1']);
  const place = { type: 'place', square: 'H1', facing: 'south' };
  expect(lit().roll(1).send('endTurn').refusal(place)).toBe('flareInTheWay');
});
