import { expect, test } from 'vitest';
import { ALL_SEARCHED, OUTER_SEAL, position } from '../support/position.ts';

const LAST_BARRICADE = { type: 'barricade', opening: 'H5H4' };
const ATTACK = { type: 'attack', mode: 'weapon' };
const ALMOST = { searched: ALL_SEARCHED, barricades: OUTER_SEAL.filter((id) => id !== 'H5H4') };
const THREE = { h0: 'H5 north', h1: 'H6 south baseballBat', h2: 'H7 north flare', z1: 'H4 south' };

const almost = (others = {}, settings = {}) =>
  position({ ...THREE, ...others }, { seats: 4, epilogue: true, board: ALMOST, ...settings });
const sealed = (others?, settings?) => almost(others, settings).roll(1).send(LAST_BARRICADE);
/** It is h1's turn, with h2 straight ahead. */
const feuding = (others?, settings?) => sealed(others, settings).roll(5).send('endTurn');

test('ZP-50 ZP-51 it begins when the win is complete, and the finisher rolls before spending more', () => {
  const game = almost().roll(4).send(LAST_BARRICADE);
  expect([game.teamWon, game.points('h0')]).toEqual([undefined, 3]);
  expect(game.facts('epilogueBegan', 'nerveRolled')).toEqual([
    { type: 'epilogueBegan', refuge: 'house' },
    { type: 'nerveRolled', human: 'h0', roll: 4, feud: false },
  ]);
  const spent = almost({ h0: 'H5 north wound wound wound' }).roll(4).send(LAST_BARRICADE);
  expect(spent.facts('nerveRolled')).toMatchObject([{ human: 'h1' }]);
  expect(almost({ z1: 'K6 north' }).send(LAST_BARRICADE).board.epilogue).toBeUndefined();
});

test('ZP-50 it follows a sealed room or cellar too, but not the car, and only if chosen', () => {
  const begun = (h0, h1, board, settings = {}) =>
    position(
      { h0, h1 },
      {
        seats: 4,
        epilogue: true,
        dice: [1],
        ...settings,
        board: { searched: ALL_SEARCHED, ...board },
      },
    );
  const room = begun('H10 north', 'I10 north', { barricades: ['H8H9'] }, { shortGame: true });
  expect([room.board.epilogue.seal, room.teamWon]).toEqual([['H8H9'], undefined]);
  const cellar = begun('T7 north', 'T8 north', { barricades: ['cellar'], cellarDoor: 'G8' });
  expect([cellar.board.epilogue.seal, cellar.teamWon]).toEqual([['cellar'], undefined]);
  const car = begun('P5 east carKeys', 'P5 east', {}, { dice: [] }).roll(6).send('startEngine');
  expect(car.board.ending.cause).toBe('car');
  expect(almost({}, { epilogue: false }).send(LAST_BARRICADE).board.ending.cause).toBe('sealed');
});

test('it is skipped if only one seat has a living human', () => {
  expect(almost({}, { seats: 2 }).send(LAST_BARRICADE).board.ending).toEqual({
    cause: 'sealed',
    winners: [0],
  });
});

test('ZP-50 ZP-51 turns go on without the zombie player, each after a roll, and zombies freeze', () => {
  const game = sealed();
  for (const die of [2, 3, 4]) game.roll(die).send('endTurn');
  expect(game.board).toMatchObject({ round: 2, acting: 'h0', epilogue: { feud: false } });
  expect([Object.keys(game.board.zombies), game.pose('z1')]).toEqual([['z1'], 'H4 south']);
  expect(game.facts('zombiesBegan', 'directionRolled')).toEqual([]);
});

test('ZP-50 nobody leaves the barricades, but squares may still be searched', () => {
  const game = sealed({}, { cards: ['rottenBoards', 'lurker', 'neighbourWithRifle', 'ammo'] });
  expect(game.nextRound(1).refusal({ type: 'unbarricade', opening: 'H5H4' })).toBe('sealedIn');
  expect(game.move('h0', 'right').send('search').cards('h0')).toEqual(['ammo']);
  expect([game.board.barricades.length, Object.keys(game.board.zombies)]).toEqual([7, ['z1']]);
});

test.each([5, 6])(
  'ZP-51 the first %i makes attacks on humans legal, and ends the rolling',
  (die) => {
    expect(sealed().roll(4).send('endTurn').refusal(ATTACK)).toBe('humanInTheWay');
    const game = sealed().roll(die).send('endTurn');
    expect(game.refusal(ATTACK)).toBeUndefined();
    expect(game.send('endTurn').facts('nerveRolled')).toHaveLength(2);
  },
);

test('ZP-33 ZP-51 the Bat’s 5 is a head hit, which kills a human, and the last one alive wins', () => {
  const game = feuding().roll(5).attack();
  expect([game.fate('h2'), game.cards('h1'), game.teamWon]).toEqual([
    'dead',
    ['baseballBat'],
    undefined,
  ]);
  game.move('h1', 'left', 'left').roll(6).attack();
  expect(game.board.ending).toEqual({ cause: 'lastAlive', winners: [1] });
});

test('ZP-51 a seat wins once only its own humans remain', () => {
  const game = feuding({}, { seats: 3 }).roll(6).attack();
  expect([game.board.ending.winners, game.fate('h0'), game.fate('h1')]).toEqual([
    [0],
    'alive',
    'alive',
  ]);
});

test('ZP-52 a killed human rises on a 1, and its owner runs it in its old place in the order', () => {
  expect(feuding({}, { rising: true }).roll(6, 2).attack().fate('h2')).toBe('dead');
  const game = feuding({}, { rising: true }).roll(6, 1).attack().send('endTurn');
  expect([game.pose('z2'), game.cards('z2'), game.awaited]).toEqual(['H7 north', [], [2]]);
  expect(game.moveRefusal('z1', 'left')).toBe('notEnoughPoints');
  game.roll(2).bite('z2').roll(2).bite('z2');
  expect(game.board).toMatchObject({ round: 2, acting: 'h0' });
});

test('ZP-52 its owner cannot win with it', () => {
  const game = feuding({}, { rising: true }).roll(6, 1).attack().send('endTurn');
  expect(game.roll(5, 1).bite('z2').board.ending).toEqual({ cause: 'lastAlive', winners: [0] });
});

test('ZP-51 a zombie whose player had gone over freezes with the rest', () => {
  const figures = { h0: 'B13 north infected', h1: 'H5 north', h2: 'H7 north' };
  const game = position(figures, { seats: 4, epilogue: true, board: ALMOST, dice: [1] });
  game
    .answer('playOn')
    .roll(1)
    .send(LAST_BARRICADE)
    .roll(1)
    .send('endTurn')
    .roll(1)
    .send('endTurn');
  expect(game.board).toMatchObject({ round: 2, acting: 'h1' });
});

test('a seat that concedes in the epilogue is out at once, and the zombie player has no say', () => {
  const conceding = { type: 'concede', conceding: true };
  const game = sealed();
  expect(game.refusal(conceding, 3)).toBe('noSideToConcede');
  expect(game.send(conceding, 2).fate('h2')).toBe('dead');
  expect(game.send(conceding, 0).board.ending).toEqual({ cause: 'lastAlive', winners: [1] });
});

test('ZP-50 a win that comes in the zombies’ turn ends that turn at once', () => {
  const figures = { h0: 'G3 north', h1: 'H6 north', h2: 'H7 north', z1: 'F3 east' };
  const board = { ...ALMOST, barricades: OUTER_SEAL };
  const game = position(figures, { seats: 4, epilogue: true, board, turn: 'zombies' });
  game.roll(5, 1, 2).bite();
  expect(game.board).toMatchObject({ round: 2, acting: 'h1', zombieSide: [3] });
  expect([game.points('z1'), game.board.prompt]).toEqual([0, undefined]);
});

test('ZP-50 The Cellar opens no way out of a sealed room', () => {
  const board = { searched: ALL_SEARCHED, barricades: ['H8H9'] };
  const game = position(
    { h0: 'H11 east', h1: 'H10 north' },
    { seats: 4, epilogue: true, shortGame: true, dice: [1], cards: ['theCellar', 'ammo'], board },
  ).send('search');
  expect([game.board.cellarDoor, game.cards('h0')]).toEqual([undefined, ['ammo']]);
});

test('ZP-50 ZP-52 a risen zombie does not break the seal, whatever its company', () => {
  const game = feuding({ h1: 'L5 west baseballBat', h2: 'K5 north' }, { rising: true })
    .roll(6, 1)
    .attack()
    .send('endTurn')
    .arrange(({ board }) => {
      for (const [id, square] of Object.entries({ z7: 'K6', z8: 'K7', z9: 'J7' }))
        board.zombies[id] = { id, square, facing: 'north', points: 0, cards: [] };
    });
  expect(game.moveRefusal('z2', 'forward')).toBe('sealedIn');
});

test('ZP-52 a friend who is shot before the epilogue does not rise', () => {
  const figures = { h0: 'K6 east shotgun', h1: 'L5 east', z1: 'L6 west' };
  const game = position(figures, { seats: 4, epilogue: true, rising: true }).roll(6).attack();
  expect([game.fate('h1'), game.facts('infectionRolled')]).toEqual(['dead', []]);
});

test('a concession from the siege does not carry into it', () => {
  const game = almost().send({ type: 'concede', conceding: true }, 2).roll(1).send(LAST_BARRICADE);
  expect([game.board.conceded, game.fate('h2')]).toEqual([[], 'alive']);
});
