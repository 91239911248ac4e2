import { expect, test } from 'vitest';
import { horde, OUTER_SEAL, position } from '../support/position.ts';

/** The horde's turn with nothing to spawn, which the game plays at once. */
function afterHorde(figures, dice = [], board = {}) {
  const game = position(figures, { seats: 1, board: { ...board, omens: ['quietStreet'] } });
  while (game.state.vault.turns.some((id) => game.figure(id))) game.send('endTurn');
  return game.roll(...dice).send('endTurn');
}

function spawns(figures, die) {
  const last = Object.keys(figures).at(-1);
  const game = position(figures, { seats: 1, turn: last }).roll(die).trustLuck().send('endTurn');
  return game.facts('placed').map(({ square }) => square);
}

test('ZP-53 by hand, the first seat plays its humans and also places and moves the horde', () => {
  const game = position({ h2: 'H6 north' }, { zombies: 'byHand' }).roll(1).send('endTurn', 1);
  expect(game.refusal('acceptPlaces', 1)).toBe('notYourTurn');
  game.send({ type: 'place', square: 'H1', facing: 'south' }, 0).send('acceptPlaces', 0);
  expect(game.send({ type: 'move', figure: 'z1', steps: ['forward'] }, 0).pose('z1')).toBe(
    'H2 south',
  );
});

test('ZP-54 zombies spawn where the walk to a human is shortest, on the edge that is rolled', () => {
  expect(spawns({ h0: 'H7 north' }, 1)[0]).toBe('H1');
  expect(spawns({ h0: 'H10 north' }, 3)[0]).toBe('F15');
  expect(spawns({ h0: 'C13 north' }, 2)).toEqual(['R13', 'R12']);
});

test('ZP-54 a wild edge is the nearest, and ties go to the earlier human and then clockwise', () => {
  expect(spawns({ h0: 'O13 north', h1: 'B7 north' }, 5)).toEqual(['A7', 'A6']);
  expect(spawns({ h0: 'B7 north', h1: 'H2 north' }, 6)[0]).toBe('A7');
  expect(spawns({ h0: 'H2 north', h1: 'B7 north' }, 6)[0]).toBe('H1');
  expect(spawns({ h0: 'Q2 north' }, 5)[0]).toBe('Q1');
  expect(spawns({ h0: 'B14 north' }, 5)[0]).toBe('B15');
});

test('ZP-54 the nearest acts first, so that a file moves as one', () => {
  const game = afterHorde({ h0: 'N3 west', ...horde(['C3', 'E3', 'D3'], 'east') });
  expect(
    game
      .facts('moved')
      .map(({ figure }) => figure)
      .join(),
  ).toBe('z2,z2,z3,z3,z1,z1');
  expect(['z1', 'z2', 'z3'].map((id) => game.figure(id).square)).toEqual(['E3', 'G3', 'F3']);
});

test('ZP-54 each point bites if it can, whoever is earlier in the order', () => {
  const game = afterHorde({ h0: 'F2 west', h1: 'G3 west', z1: 'F3 east' }, [1, 2]);
  expect(game.facts('bit').map(({ human }) => human)).toEqual(['h1', 'h1']);
  expect(afterHorde({ h0: 'H3 west', z1: 'F3 east' }, [4]).facts('bit')).toHaveLength(1);
});

test('ZP-54 the route is the cheapest with turns counted, and not the shortest', () => {
  expect(afterHorde({ h0: 'F2 west', h1: 'M2 west', z1: 'H2 east' }).pose('z1')).toBe('H2 west');
  expect(afterHorde({ h0: 'E2 west', h1: 'L2 west', z1: 'H2 east' }).pose('z1')).toBe('J2 east');
});

test('ZP-54 between equal routes it goes for the earlier human, and then north, east, south, west', () => {
  expect(afterHorde({ h0: 'E2 west', h1: 'K2 west', z1: 'H2 north' }).pose('z1')).toBe('G2 west');
  expect(afterHorde({ h0: 'K2 west', h1: 'E2 west', z1: 'H2 north' }).pose('z1')).toBe('I2 east');
  expect(afterHorde({ h0: 'P12 west', z1: 'N12 east' }).pose('z1')).toBe('N11 north');
  expect(afterHorde({ h0: 'O14 west', z1: 'O10 south' }).pose('z1')).toBe('P10 east');
});

test('ZP-54 with no other way they queue at a barricade, and the fourth breaks it', () => {
  const board = { barricades: OUTER_SEAL };
  const three = { h0: 'H8 north', ...horde(['H4', 'H3', 'H1'], 'south') };
  const waiting = afterHorde(three, [], board);
  expect(['z1', 'z2', 'z3'].map((id) => waiting.figure(id).square)).toEqual(['H4', 'H3', 'H2']);
  expect(waiting.board.barricades).toEqual(OUTER_SEAL);
  const four = afterHorde({ ...three, z3: 'H2 south', z4: 'H1 south' }, [], board);
  expect([four.pose('z1'), four.board.barricades]).toEqual([
    'H6 south',
    OUTER_SEAL.filter((id) => id !== 'H5H4'),
  ]);
});

test('ZP-54 they gather at one car door, even from the other, until the car is overrun', () => {
  const game = afterHorde({ h0: 'P5 east carKeys', ...horde(['O5', 'N5', 'Q5', 'Q8']) });
  for (let round = 0; round < 10 && !game.outcome; round++) game.send('endTurn');
  expect(game.facts('turned')).toMatchObject([{ cause: 'car' }]);
});

test('ZP-42 ZP-54 they leave a barricade that they cannot break, and go round to an open door', () => {
  const figures = { h0: 'H6 north', ...horde(['H4', 'H3', 'H2'], 'south') };
  const game = afterHorde(figures, [], { barricades: ['H5H4'] });
  expect(game.figure('z1').square).not.toBe('H4');
});

test('ZP-42 ZP-54 a crowd at a window that a human holds finds the doors', () => {
  const crowd = horde(['H4', 'H3', 'H2', 'G4', 'I4', 'G3', 'I3', 'H1'], 'south');
  const game = afterHorde({ h0: 'H5 north', ...crowd }, [], { barricades: ['H5H4'] }).trustLuck();
  for (let round = 0; round < 20 && game.facts('bit').length === 0; round++) game.send('endTurn');
  expect(game.facts('bit')).not.toEqual([]);
  expect(game.board.barricades).toEqual(['H5H4']);
});

test('ZP-42 a zombie player may walk round a barricade too', () => {
  const walk = { type: 'move', figure: 'z1', steps: ['forward'] };
  const refusals = (barricades) =>
    ['east', 'west'].map((facing) =>
      position(
        { h0: 'H6 north', z1: `H3 ${facing}` },
        { turn: 'zombies', board: { barricades } },
      ).refusal(walk),
    );
  expect(refusals([])).toEqual(['mustApproach', 'mustApproach']);
  expect(refusals(['H5H4'])).toContain(undefined);
});
