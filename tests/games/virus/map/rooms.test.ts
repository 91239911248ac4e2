import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { A, B, C, D, NO_PURCHASE, scenario } from '../support/scenario.ts';

const DEEP = { deep: true };

test('V-24 activating costs a cube, or 2 in combat, and needs something to activate', () => {
  scenario('[red ammo A]').send(A, 'activate').expectMap('[A cube]');
  scenario('[red ammo A dog]').send(A, 'activate').expectMap('[A dog 2cube]');
  scenario('[exit A dog]').send(A, 'activate').expectMap('[A dog 2cube]');
  expect(scenario('[red plus1 A]').refusal(A, 'activate')).toBe('nothingToActivate');
});

test('V-24 First Aid turns one deep wound into a normal one', () => {
  const game = scenario('[red firstAid A]', { A: { wounds: [DEEP, DEEP] } });
  const depths = () =>
    game
      .hero(A)
      .wounds.map(({ deep }) => deep)
      .sort();
  game.send(A, 'activate');
  expect(depths()).toEqual([false, true]);
  game.send(A, 'activate');
  expect(depths()).toEqual([false, false]);
  expect(game.refusal(A, 'activate')).toBe('noDeepWound');
});

test('V-24 Ammo gives 3 bullets, as far as the shop has them', () => {
  const game = scenario('[red ammo A]').arrange(({ board }) => {
    board.shop.bullet = 4;
  });
  expect(game.send(A, 'activate').hero(A).stock.bullet).toBe(13);
  expect(game.send(A, 'activate').hero(A).stock.bullet).toBe(14);
  expect(game.refusal(A, 'activate')).toBe('noBulletsLeft');
});

test('V-24 each room takes 3 activations a turn among all heroes', () => {
  const game = scenario('[red ammo A B]-[red ammo]');
  game.send(A, 'activate').send(B, 'activate').send(A, 'activate');
  expect(game.refusal(B, 'activate')).toBe('stationSpent');
  expect(game.move(B, 'east').refusal(B, 'activate')).toBeUndefined();
  expect(game.nextClock().refusal(A, 'activate')).toBeUndefined();
});

test('V-24 Net gives the top 2 cards, up to 6, kept between turns outside the display', () => {
  const game = scenario('[red net A]*', { A: { display: ['red cross'] } });
  const top = game.vault.roomDeck.slice(-2).reverse();
  expect(game.send(A, 'activate').hero(A).netCards).toEqual(top);
  game.send(A, 'activate').send(A, 'activate').nextClock();
  expect([game.hero(A).netCards.length, game.hero(A).display.length]).toEqual([6, 8]);
  expect(game.refusal(A, 'activate')).toBe('netFull');
  game.explore(A, 'east', { card: top[0].id }).move(A, 'west');
  expect([game.hero(A).netCards.length, game.hero(A).display.length]).toEqual([5, 8]);
  expect(game.send(A, 'activate').hero(A).netCards).toHaveLength(6);
});

test('V-24 Net cards cannot be sold or flipped', () => {
  const game = scenario('[red net A]').send(A, 'activate').playTo('shop');
  const ids = game.hero(A).netCards.map(({ id }) => id);
  expect(game.refusal(A, { ...NO_PURCHASE, discards: ids })).toBe('noSuchCard');
  expect(game.refusal(A, { ...NO_PURCHASE, flips: [ids[0]] })).toBe('noSuchCard');
});

test('V-25 the antidote is taken from your room by one hero, for a cube, in combat too', () => {
  const game = scenario('[A B antidote]-[C]');
  expect(game.refusal(C, 'takeAntidote')).toBe('noAntidoteHere');
  game.send(A, 'takeAntidote').expectMap('[A B cube]-[C]');
  expect(game.board.antidote).toEqual({ carrier: A });
  expect(game.refusal(B, 'takeAntidote')).toBe('noAntidoteHere');
  scenario('[A dog antidote]').send(A, 'takeAntidote').expectMap('[A dog cube]');
});

test('V-26 a hero leaves from Start once the way is open, for a cube, and cannot return', () => {
  expect(scenario('[start A]').refusal(A, 'leave')).toBe('wayShut');
  const game = scenario('[start A C]-[B]', { board: { wayOpen: true }, C: { cube: 0 } });
  expect(game.refusal(B, 'leave')).toBe('notInStart');
  expect(game.refusal(C, 'leave')).toBe('notEnoughCubes');
  expect(game.send(A, 'leave').hero(A)).toMatchObject({ status: 'left', stock: { cube: 9 } });
  expect(game.nextClock().refusal(A, game.step(A, 'east'))).toBe('heroOut');
});

test('V-26 leaving a combat is fleeing, and a hero who dies of it has not left', () => {
  const game = scenario('[start A blooder]', { board: { wayOpen: true } }).send(A, 'leave');
  expect(game.wounds(A)).toEqual(['partingAttack', 'partingAttack', 'flight']);
  expect(game.hero(A).status).toBe('left');
  const fatal = scenario('[start A dog antidote]', { board: { wayOpen: true }, A: { wounds: 6 } });
  expect(fatal.send(A, 'takeAntidote').send(A, 'leave').hero(A).status).toBe('dead');
  expect(fatal.teamWon).toBe(false);
});

test.each([
  ['[exit A] [exit]', 1, true],
  ['[exit] [exit A]', 1, true],
  ['[exit A] [exit B]', 1, false],
  ['[exit A B] [exit]', 2, false],
  ['[exit A] [exit B]', 2, true],
  ['[exit A] [exit B] [C]', 2, true],
  ['[exit A] [exit B] [C D]', 2, false],
  ['[exit A B C] [exit D]', 3, false],
  ['[exit A B] [exit C] [D]', 3, true],
  ['[exit A] [exit B C] [D]', 3, true],
])('V-66 in %s, %i activations open the way: %s', (map, activations, open) => {
  const game = scenario(map);
  for (const seat of range(activations)) game.send(seat, 'activate');
  expect(game.board.wayOpen).toBe(open);
});

test('V-67 an activation is held until its hero leaves the room or the clock ends', () => {
  const game = scenario('[ ]-[exit A] [exit B]').send(A, 'activate');
  expect(game.refusal(A, 'activate')).toBe('alreadyHolding');
  expect(game.move(A, 'west', 'east').send(B, 'activate').board.wayOpen).toBe(false);
  expect(game.hero(A).stock.cube).toBe(7);
  expect(game.nextClock().send(A, 'activate').board.wayOpen).toBe(false);
  expect(game.wait(30_000).send(B, 'activate').board.wayOpen).toBe(true);
  expect(game.move(A, 'west').nextClock().board.wayOpen).toBe(true);
});

test('V-67 activations already held are enough once H falls', () => {
  const game = scenario('[exit A] [exit B] [C D]-[gas]', { D: { wounds: 7 } });
  game.send(A, 'activate').send(B, 'activate');
  expect(game.move(D, 'east').board.wayOpen).toBe(true);
});

test('V-30 a Net card can be redrawn, again and again, until the next action', () => {
  const game = scenario('[red net A]-[red]');
  const [first, second, third, fourth] = game.vault.roomDeck.slice(-4).reverse();
  const redraw = ({ id }, flip) => ({ type: 'redrawNetCard', card: id, flip });
  game.send(A, 'activate').send(A, redraw(first, 'A3')).send(A, redraw(third, 'A4'));
  expect(game.hero(A)).toMatchObject({ netCards: [second, fourth], flipped: ['A3', 'A4'] });
  expect(game.vault.roomDeck.slice(0, 2)).toEqual([third, first]);
  expect(game.refusal(A, redraw({ id: 'A0' }, 'A5'))).toBe('notJustDrawn');
  expect(game.refusal(A, redraw(second, fourth.id))).toBe('noSuchCard');
  expect(game.copy().nextClock().refusal(A, redraw(second, 'A5'))).toBe('notJustDrawn');
  expect(game.move(A, 'east').refusal(A, redraw(second, 'A5'))).toBe('notJustDrawn');
});
