import { expect, test } from 'vitest';
import { horde, position, searching, TestGame, withBystander } from './support/position.ts';

const moving = (figure, ...steps) => ({ type: 'move', figure, steps });
const placing = (square) => ({ type: 'place', square, facing: 'south' });

/** Sends them all, and then checks that each undo gives back the very state before its command. */
function expectUndone(game, ...commands) {
  const before = commands.map((command) => {
    const { state } = game;
    expect(game.send(command).state).not.toEqual(state);
    return state;
  });
  for (const state of before.toReversed()) expect(game.send('undo').state).toStrictEqual(state);
  expect(game.refusal('undo')).toBe('nothingToUndo');
}

test('a human’s steps, barricades, trades and items are taken back one by one', () => {
  const h0 = 'H6 north pistol empty ammo flare bandages energyDrink runningShoes wound secret';
  const game = position({ h0, h1: 'I6 north energyDrink clawHammer secret' });
  const using = (card) => ({ type: 'use', card });
  const trade = { type: 'trade', partner: 'h1', cards: ['c6', 'c7', 'c8'] };
  expectUndone(game, using('c5'), using('c2'), using('c3'), using('c4'), trade, using('c7'));
  const door = (type) => ({ type, opening: 'H5H4' });
  game.send(trade).send('undo');
  expectUndone(game, moving('h0', 'forward'), door('barricade'));
  const hammering = position(
    { h0: 'H5 north clawHammer secret' },
    { board: { barricades: ['H5H4', 'F5F4'] } },
  );
  expectUndone(hammering, door('unbarricade'), door('barricade'));
});

test('getting into the car is taken back', () => {
  expectUndone(
    position({ h0: 'O5 east carKeys secret' }),
    moving('h0', 'forward'),
    moving('h0', 'east'),
  );
});

test('the horde’s placing, steps, waits and broken barricades are taken back, as far as the roll', () => {
  const figures = { h0: 'H8 north', h1: 'F7 north', ...horde(['H4', 'H3', 'G4', 'I4'], 'south') };
  const game = position(figures, { turn: 'h1', board: { barricades: ['H5H4'] } })
    .roll(1)
    .send('endTurn');
  const hold = { type: 'hold', zombie: 'z3' };
  expectUndone(
    game,
    placing('H1'),
    'acceptPlaces',
    hold,
    moving('z5', 'forward'),
    moving('z1', 'forward'),
  );
});

test('a seat takes back the placing of its own humans, but not once another seat is up', () => {
  const game = TestGame.start(3).send('agree').roll(1).send('agree').send('acceptPlaces');
  expectUndone(game, placing('C15'));
  expect(game.send('acceptPlaces').refusal('undo')).toBe('nothingToUndo');
  expect(game.refusal('undo', 0)).toBe('notYourTurn');
});

test('a die makes all before it final, and what follows can be taken back again', () => {
  const game = withBystander({ h0: 'E3 east wrench', z1: 'G3 west' }).move('h0', 'forward');
  expectUndone(game.roll(2).attack(), moving('h0', 'back'));
  game.toZombies().roll(2).bite();
  expect(game.refusal('undo')).toBe('nothingToUndo');
});

test('so do a drawn card, the end of a turn and an accepted suggestion', () => {
  const game = searching(['flare'], { h0: 'F5 west', z1: 'R3 west' }).move('h0', 'forward');
  expect(game.send('search').refusal('undo')).toBe('nothingToUndo');
  expect(game.move('h0', 'back').send('endTurn').refusal('undo')).toBe('nothingToUndo');
  game.toZombies().move('z1', 'forward').send('acceptHorde');
  expect([game.refusal('undo'), game.state.vault.undo]).toEqual(['nothingToUndo', []]);
});

test('a spent turn stays open while there is something to take back, and else ends by itself', () => {
  const start = withBystander({ h0: 'F3 east wrench wound wound wound', z1: 'G3 west' });
  expect(start.copy().move('h0', 'back').board.acting).toBe('h0');
  expect(start.roll(2).attack().board.acting).toBe('h3');
});

test('an offer to trade is withdrawn by its maker, and a trade that was accepted is taken back', () => {
  const game = withBystander({ h0: 'F3 west', h2: 'G3 east flare' }, { seats: 3 }).move(
    'h0',
    'left',
  );
  const offer = { type: 'trade', partner: 'h2', cards: ['c1'] };
  const { board } = game;
  expect(game.send(offer).refusal('undo', 1)).toBe('awaitingAnswer');
  expect(game.send('undo', 0).board).toEqual({ ...board, promptsAsked: 1 });
  expect(game.send(offer).answer('accept').send('undo').board).toEqual({
    ...board,
    promptsAsked: 2,
  });
  expect(game.send('undo').pose('h0')).toBe('F3 west');
});

test('an undo leaves another seat’s concession standing', () => {
  const game = withBystander({ h0: 'F3 west' }, { seats: 3 }).move('h0', 'left');
  game.send({ type: 'concede', conceding: true }, 1).send('undo');
  expect([game.pose('h0'), game.board.conceded]).toEqual(['F3 west', [1]]);
});
