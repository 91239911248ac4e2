import { expect, test } from 'vitest';
import { position, searching, withBystander } from '../support/position.ts';

test('ZP-21 a search costs 1 and draws to the first item or weapon, applying each event', () => {
  const game = searching(['secondWind', 'frenzy', 'flare', 'pistol']).send('search');
  expect([game.cards('h0'), game.points('h0'), game.deck]).toEqual([['flare'], 5, ['pistol']]);
  expect(game.board).toMatchObject({ discards: ['secondWind', 'frenzy'], cardsLeft: 1 });
});

test.each([
  ['facing away', 'E5 east'],
  ['two squares off', 'F5 west'],
  ['through a wall', 'C5 east'],
  ['plain furniture', 'F6 west'],
])('ZP-1 ZP-21 there is no searching %s', (_how, h0) => {
  expect(position({ h0 }).refusal('search')).toBe('nothingToSearch');
});

test('ZP-4 ZP-22 each figure searches a square once, though one player runs them all', () => {
  const game = searching(['flare', 'ammo', 'medPak'], { h1: 'D6 north' }).send('search');
  expect(game.refusal('search')).toBe('searchedBefore');
  expect(game.board.searched).toEqual(['D5']);
  expect(game.send('endTurn').send('search').cards('h1')).toEqual(['ammo']);
  expect(game.board.searched).toEqual(['D5']);
  expect(game.nextRound().refusal('search')).toBe('searchedBefore');
});

test('ZP-4 a figure holds any number of items and one weapon, whatever its fellows hold', () => {
  const figures = { h0: 'E5 west flare flare ammo ammo medPak bandages', h1: 'F3 north pistol' };
  const game = searching(['wrench'], figures).send('search');
  expect([game.cards('h0').length, game.board.prompt]).toEqual([7, undefined]);
});

test.each([
  ['pistol', 'wrench'],
  ['wrench', 'pistol'],
])(
  'vector 14: ZP-23 an armed searcher meets the event, discards the %s and keeps the %s',
  (lost, kept) => {
    const game = searching(['secondWind', 'pistol', 'flare'], { h0: 'E5 west wrench' }).send(
      'search',
    );
    expect(game.points('h0')).toBe(5);
    expect(game.refusal('endTurn')).toBe('awaitingAnswer');
    game.answer(game.card(lost));
    expect([game.cards('h0'), game.deck]).toEqual([[kept], ['flare']]);
    expect(game.board.discards).toEqual(['secondWind', lost]);
  },
);

test('ZP-23 the discard is of a weapon, and comes first even if the search took the last point', () => {
  const game = searching(['pistol'], { h0: 'E5 west wrench flare wound wound wound' }).send(
    'search',
  );
  expect(game.refusal({ type: 'answer', choice: game.card('flare') })).toBe('noSuchAnswer');
  expect(game.board.acting).toBe('h0');
  expect(game.answer(game.card('wrench')).board.acting).toBe('h3');
});

test('ZP-23 the deck is never rebuilt, and a search that exhausts it still counts', () => {
  const game = searching(['frenzy'], { h1: 'G7 south' }).send('search');
  game.send('endTurn').send('search');
  expect([game.cards('h0'), game.cards('h1'), game.deck]).toEqual([[], [], []]);
  expect(game.board).toMatchObject({ searched: ['D5', 'G8'], discards: ['frenzy'] });
});

test('ZP-23 a searcher who is lost to an event stops drawing', () => {
  const game = searching(['taintedWater', 'frenzy', 'pistol']).roll(1).send('search');
  expect([game.fate('h0'), game.deck]).toEqual(['turned', ['frenzy', 'pistol']]);
  expect(game.board).toMatchObject({ searched: ['D5'], cardsLeft: 2, acting: 'h3' });
});

const trading = (game, partner, ...faces) => ({
  type: 'trade',
  partner,
  cards: faces.map((face) => game.card(face)),
});

test('ZP-24 a trade moves any cards both ways for 1 point, whatever the facings', () => {
  const game = position({ h0: 'F3 west pistol flare ammo', h1: 'G3 east wrench medPak' });
  game.send(trading(game, 'h1', 'pistol', 'flare', 'wrench'));
  expect(game.cards('h0')).toEqual(['ammo', 'wrench']);
  expect(game.cards('h1')).toEqual(['medPak', 'pistol', 'flare']);
  expect(game.points('h0')).toBe(3);
  expect(game.send(trading(game, 'h1', 'medPak')).cards('h0')).toContain('medPak');
  expect(game.send('endTurn').points('h1')).toBe(4);
});

test('ZP-24 neither may end a trade with two weapons', () => {
  const game = position({ h0: 'F3 west pistol', h1: 'G3 east wrench' });
  expect(game.refusal(trading(game, 'h1', 'pistol'))).toBe('twoWeapons');
  expect(game.refusal(trading(game, 'h1', 'wrench'))).toBe('twoWeapons');
});

test.each([
  ['through a door', 'H5', 'H4', undefined],
  ['through a window', 'F5', 'F4', undefined],
  ['through a barricade', 'K5', 'K4', 'partnerNotAdjacent'],
  ['through a wall', 'G5', 'G4', 'partnerNotAdjacent'],
  ['diagonally', 'F3', 'G2', 'partnerNotAdjacent'],
  ['two squares off', 'F3', 'H3', 'partnerNotAdjacent'],
])('ZP-1 ZP-3 ZP-24 a trade %s', (_how, one, other, code) => {
  const figures = { h0: `${one} west flare`, h1: `${other} west` };
  const game = position(figures, { board: { barricades: ['K5K4'] } });
  expect(game.refusal(trading(game, 'h1', 'flare'))).toBe(code);
});

test('ZP-24 the other’s owner must agree, and only a trade that is made is paid for', () => {
  const game = withBystander({ h0: 'F3 west', h2: 'G3 east flare' }, { seats: 3 });
  game.send(trading(game, 'h2', 'flare'));
  expect(game.refusal({ type: 'answer', choice: 'accept' }, 0)).toBe('nothingAsked');
  const declined = game.copy().answer('decline');
  expect([declined.cards('h0'), declined.points('h0')]).toEqual([[], 4]);
  game.send({ type: 'answer', choice: 'accept' }, 1);
  expect([game.cards('h0'), game.points('h0'), game.awaited]).toEqual([['flare'], 3, [0]]);
});
