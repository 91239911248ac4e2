import { expect, test } from 'vitest';
import { sorted } from '#shared/games/after-the-virus/cards/set.ts';
import { alive, position, sizes, TestGame } from '../support/game.ts';

const SIX = 'run run run survivor survivor survivor';
const drawn = ({ hand, attackers }) => [...hand, ...attackers.map(({ id }) => id)];
const zombiesInDeck = (player) => sizes(sorted([...player.deck, ...drawn(player)])).filter(Boolean);

test('AV-14 vector 6: a deck of exactly 5 is not reshuffled, and its zombies attack unreplaced', () => {
  const { me } = position({ deck: 'run 1 run 2 run', discard: 'pub' }).done();
  expect(me).toMatchObject({
    wave: 1,
    deck: [],
    discard: ['pub'],
    hand: ['run', 'run-2', 'run-3'],
  });
  expect(alive(me)).toEqual([1, 2]);
});

test('AV-15 vector 2: a short deck raises the wave, and its old cards are drawn first', () => {
  const { me } = position({
    deck: 'pub crow bicycle',
    discard: SIX,
    scouted: 'harpoon',
    prepared: 'minigun+lookout',
    has: { wave: 3 },
  }).done();
  expect(me).toMatchObject({
    wave: 4,
    discard: [],
    scouted: ['harpoon'],
    inPlay: [{ ammo: ['lookout'] }],
  });
  expect(me.hand.slice(0, 3)).toEqual(['pub', 'crow', 'bicycle']);
  expect([drawn(me).length, me.deck.length]).toEqual([5, 8]);
  expect(zombiesInDeck(me)).toEqual([1, 1, 1, 1]);
});

const withPileOfFour = (layout) =>
  position(layout).arrange(({ board }) => board.players[0].zombiePile.splice(0, 10));

test('AV-16 vector 7: a short zombie pile destroys two discards of the player’s choice', () => {
  const game = withPileOfFour({ deck: 'pub crow', discard: SIX, has: { wave: 5 } }).done();
  expect(game.board.phase).toBe('drawing');
  for (const targets of [['run'], ['run', 'run'], ['run', 'zombie4'], ['run', 'pub']])
    expect(game.refusal({ type: 'destroy', targets })).toBe('wrongChoice');
  const { me } = game.send({ type: 'destroy', targets: ['run', 'survivor'] });
  expect(me).toMatchObject({ wave: 6, zombiePile: [], destroyed: ['run', 'survivor'] });
  expect([me.deck.length, game.board.phase]).toEqual([5, 'acting']);
});

test('AV-16 vector 8: emptying the pile exactly costs nothing, and two candidates go unasked', () => {
  expect(withPileOfFour({ discard: SIX, has: { wave: 3 } }).done().me).toMatchObject({
    wave: 4,
    zombiePile: [],
    destroyed: [],
  });
  expect(withPileOfFour({ discard: 'run pub', has: { wave: 4 } }).done().me.destroyed).toEqual([
    'run',
    'pub',
  ]);
});

test('AV-4 vector 16: the smallest zombie cards go first', () => {
  const { me } = position({ discard: SIX, has: { wave: 6 } }).done();
  expect(zombiesInDeck(me)).toEqual([1, 1, 1, 1, 1, 2, 2]);
  expect(sizes(me.zombiePile)).toEqual([2, 2, 3, 3, 3, 4, 4]);
});

test('AV-13 vector 18: a solo game first reshuffles in turn 3', () => {
  const game = TestGame.start(1).playOn(({ board }) => board.turn === 3);
  const told = game.facts.filter(({ type }) => type === 'turnBegan' || type === 'reshuffled');
  expect(told).toMatchObject([{ turn: 1 }, { turn: 2 }, { turn: 3 }, { wave: 2, added: 2 }]);
});

test('AV-17 vector 19: there is one reshuffle at most, and then what exists is drawn', () => {
  const { me } = position({ deck: 'run' }).done();
  expect([me.wave, me.hand, alive(me), me.deck]).toEqual([2, ['run'], [1, 1], []]);
});

test('AV-17 Second Wind draws zombies that attack, reshuffles in full, and misses its own shuffle', () => {
  expect(alive(position({ hand: 'secondWind', deck: '3 run pub' }).use('secondWind').me)).toEqual([
    3,
  ]);
  const { me } = position({ hand: 'secondWind', deck: 'run', discard: 'pub' }).use('secondWind');
  expect([me.wave, me.discard, me.deck.length]).toEqual([2, ['secondWind'], 2]);
});

test('AV-55 neither the wave nor the saved count stops at 20', () => {
  const game = position({
    hand: 'safeHouse',
    prepared: 'survivor',
    options: { mission: '1B' },
    has: { wave: 20, saved: 20 },
  });
  expect(game.use('safeHouse', { targets: ['survivor'], count: 1 }).done().me).toMatchObject({
    wave: 21,
    saved: 21,
  });
});
