import { expect, test } from 'vitest';
import { unsearchedSquares } from '#shared/games/zombie-plague/turn/refuges.ts';
import { horde, position, searching } from '../support/position.ts';

const OPEN = { cellarDoor: 'G8' };
const SHUT = { ...OPEN, barricades: ['cellar'] };
const BARRICADE = { type: 'barricade', opening: 'cellar' };

test('vector 15: ZP-46 ZP-47 The Cellar opens where it is found, but not at the trunk, and drawing goes on', () => {
  const cards = ['theCellar', 'flare', 'ammo'];
  const game = searching(cards).send('search');
  expect([game.board.cellarDoor, game.cards('h0'), game.deck]).toEqual(['D5', ['flare'], ['ammo']]);
  expect(unsearchedSquares(game.board)).toContain('V10');
  expect(unsearchedSquares(game.board)).not.toContain('D5');

  const trunk = searching(cards, { h0: 'P7 north' }).send('search');
  expect([trunk.board.cellarDoor, trunk.cards('h0')]).toEqual([undefined, ['flare']]);
  expect([trunk.deck.toSorted(), trunk.board.discards]).toEqual([['ammo', 'theCellar'], []]);
  expect(unsearchedSquares(trunk.board)).not.toContain('V10');
});

test('ZP-46 at the trunk it is shuffled back, and only once that search has ended', () => {
  const alone = searching(['theCellar'], { h0: 'P7 north' }).send('search');
  expect([alone.facts('event').length, alone.deck, alone.board.cardsLeft]).toEqual([
    1,
    ['theCellar'],
    1,
  ]);
  const cards = ['theCellar', 'flare', 'ammo', 'medPak', 'wrench', 'pistol'];
  const places = ['a', 'b', 'c', 'd'].map((seed) =>
    searching(cards, { h0: 'P7 north' }, { seed }).send('search').deck.indexOf('theCellar'),
  );
  expect(new Set(places).size).toBeGreaterThan(1);
});

test('ZP-46 ZP-47 nobody can search the cellar door, and the cellar has a square that can be', () => {
  expect(position({ h0: 'G7 south' }, { board: OPEN }).refusal('search')).toBe('nothingToSearch');
  const game = position({ h0: 'U10 east' }, { board: OPEN, cards: ['flare'] });
  expect(game.send('search').board.searched).toEqual(['V10']);
});

test('ZP-48 the door’s square is walkable, and the door is a 1-point step in any facing', () => {
  const game = position({ h0: 'G7 south' }, { board: OPEN });
  expect(game.moveRefusal('h0', 'cellar')).toBe('notAtCellarDoor');
  expect(game.move('h0', 'forward', 'cellar').pose('h0')).toBe('T7 south');
  expect([game.move('h0', 'left', 'cellar').pose('h0'), game.points('h0')]).toEqual(['G8 east', 0]);
  const blocked = position({ h0: 'G8 south', z1: 'T7 north' }, { board: OPEN });
  expect(blocked.moveRefusal('h0', 'cellar')).toBe('figureInTheWay');
});

test.each(['G8 north', 'T7 east'])(
  'ZP-48 a human at %s faces the door, to shut or open it',
  (h0) => {
    const game = position({ h0 }, { board: OPEN }).send(BARRICADE);
    expect(game.moveRefusal('h0', 'cellar')).toBe('barricadeInTheWay');
    game.nextRound().send({ type: 'unbarricade', opening: 'cellar' });
    expect(game.board.barricades).toEqual([]);
  },
);

test('ZP-48 its barricade is held and broken like any other', () => {
  const siege = (h0, ...others) =>
    position({ h0, ...horde(['G8', 'G7', 'F8', ...others]) }, { board: SHUT, turn: 'zombies' });
  expect(siege('U8 north').moveRefusal('z1', 'cellar')).toBe('tooFewToBreak');
  expect(siege('T7 south', 'F7').moveRefusal('z1', 'cellar')).toBe('barricadeHeld');
  const game = siege('U8 north', 'F7').move('z1', 'cellar');
  expect([game.pose('z1'), game.points('z1'), game.board.barricades]).toEqual(['T7 north', 1, []]);
});

test.each(['north', 'east', 'south', 'west'])(
  'ZP-48 no attack or bite crosses it, facing %s',
  (side) => {
    const game = position({ h0: `T7 ${side} shotgun`, z1: `G8 ${side}` }, { board: OPEN });
    expect(game.refusal({ type: 'attack', mode: 'weapon' })).toBe('noZombieInReach');
    expect(game.toZombies().refusal({ type: 'bite', zombie: 'z1' })).toBe('nobodyToBite');
  },
);

test('ZP-24 ZP-48 a trade crosses it unless it is barricaded', () => {
  const trading = (board) =>
    position({ h0: 'T7 east flare', h1: 'G8 north' }, { board }).refusal({
      type: 'trade',
      partner: 'h1',
      cards: ['c1'],
    });
  expect([trading(OPEN), trading(SHUT)]).toEqual([undefined, 'partnerNotAdjacent']);
});
