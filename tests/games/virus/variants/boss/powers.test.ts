import { expect, test } from 'vitest';
import { A, B, bossWith, C } from '../../support/scenario.ts';
import {
  bossGame,
  closingGo,
  crown,
  drive,
  moveBoss,
  mutate,
  offered,
  openingGo,
} from '../../support/variants.ts';

const handOf = (game) => game.seenBy(B).view.hand.map(({ power }) => power);

test('VV-11 a player acts in either of their own gos, and at no other time', () => {
  const map = '[A] [desu]';
  const two = openingGo(map, { hands: [['swift'], ['herding']] });
  expect([openingGo(map), closingGo(map), two].map((game) => game.refusal(B, crown('c1')))).toEqual(
    [undefined, undefined, undefined],
  );
  expect(bossGame(map).refusal(B, crown('c1'))).toBe('notYourGo');
  expect([A, C].map((seat) => two.refusal(seat, crown('c1')))).toEqual(['notYourGo', 'notYourGo']);
});

test('VV-11 a Leader out of combat becomes the player’s one Boss, with a card shown', () => {
  const game = openingGo('[A mutant] [desu lying] [dog] [verduko]');
  const refusals = [crown('c1'), crown('c3'), crown('c2', 2)].map((one) => game.refusal(B, one));
  expect(refusals).toEqual(['creatureInCombat', 'notALeader', 'noSuchBossCard']);
  game.send(B, crown('c2', 1)).expectMap('[A mutant] [boss] [dog] [verduko]');
  expect(game.board.creatures.c2).toMatchObject({ owner: B, card: bossWith('piercing') });
  expect([handOf(game), game.refusal(B, crown('c4'))]).toEqual([['dazzling'], 'hasBoss']);
});

test('VV-11 an unwounded Boss’s card can be taken back, leaving a Leader', () => {
  const game = openingGo('[A] [heavy:swift]').send(B, 'uncrown').expectMap('[A] [verduko]');
  expect(handOf(game)).toEqual(['dazzling', 'piercing', 'swift']);
  expect(game.refusal(B, 'uncrown')).toBe('noBoss');
  expect(openingGo('[A] [heavy:swift hurt]').refusal(B, 'uncrown')).toBe('bossWounded');
});

test('VV-11 the Boss moves one more room for 1 damage, but never for its last hit point', () => {
  const game = openingGo('[A]-[ ]-[zombie]-[ ]-[ ]-[heavy:dazzling]');
  game.send(B, moveBoss('5,1')).send(B, moveBoss('4,1'));
  game.expectMap('[A]-[ ]-[zombie]-[boss 2hurt]-[ ]-[ ]');
  expect(game.refusal(B, moveBoss('3,1'))).toBe('lastHitPoint');
  expect(game.refusal(B, drive('3,1'))).toBe('lastHitPoint');
});

test('VV-11 a group moves one room by its senses for 1 damage, and still has its own move', () => {
  const game = openingGo('[A]-[ ]-[ ]-[zombie]-[heavy:herding]').send(B, drive('4,1'));
  game.expectMap('[A]-[ ]-[zombie]-[ ]-[boss hurt]');
  game.answer(B).expectMap('[A]-[zombie]-[ ]-[ ]-[boss hurt]');
});

test.each([
  ['4 rooms away', '[A]-[zombie]-[ ]-[ ]-[ ]-[heavy:herding]', undefined],
  ['5 rooms away', '[A]-[zombie]-[ ]-[ ]-[ ]-[ ]-[heavy:herding]', 'outOfReach'],
  ['behind a closed door', '[A]-[zombie]D[heavy:herding]', 'outOfReach'],
  ['that senses nothing', '[A] [zombie]-[heavy:herding]', 'groupCannotMove'],
])('VV-11 only a group in the Boss’s alerted area is driven: one %s', (_, map, refusal) => {
  expect(openingGo(map).refusal(B, drive('2,1'))).toBe(refusal);
});

test('VV-11 whoever drives a Leader steers it, even the Heavy', () => {
  const game = openingGo('[A] [ ]-[desu]-[heavy:herding]', { hands: [['swift'], ['piercing']] });
  expect(offered(game.send(B, drive('3,1')), 'cell', B).sort()).toEqual(['2,1', '4,1']);
});

test('VV-11 after accepting the rest, a player is still asked where a drive goes', () => {
  const game = openingGo('[A]-[ ]-[ ]-[desu]-[ ]-[heavy:herding]').answer(B);
  expect(game.prompt(B).kind).toBe('tie');
  game.send(B, { type: 'acceptRest', prompt: game.prompt(B).id });
  const { cell } = game.board.creatures.c1;
  expect(game.board.bossPlayers[0].go).toBe('closing');
  expect(offered(game.send(B, drive(cell)), 'cell', B)).toHaveLength(2);
  expect(game.board.creatures.c1.cell).toBe(cell);
});

test('VV-11 a discarded card, not the last, turns a minion into a Leader from the pool', () => {
  const game = openingGo('[A] [2dog]');
  const { pool } = game.board;
  game.send(B, mutate('c1', 'mutant')).expectMap('[A] [dog mutant]');
  expect(game.board.pool).toEqual({ ...pool, dog: pool.dog + 1, mutant: pool.mutant - 1 });
  expect([handOf(game), game.vault.bossDiscards]).toEqual([['piercing'], [bossWith('dazzling')]]);
  expect(game.refusal(B, mutate('c2', 'desu'))).toBe('lastBossCard');
});

test.each([
  ['[A dog]', 'creatureInCombat'],
  ['[A] [mutant]', 'notAMinion'],
  ['[A] [dog] [2desu]', 'notInPool'],
  ['[A] [7dog]', 'noSpaceToGrow'],
  ['[A] [dog] [heavy:swift]', undefined],
])('VV-11 turning the first creature of %s into Desu gives %s', (map, refusal) => {
  // The card of a Boss on the map is still the player's, so the one in hand is not the last.
  const hands = [refusal ? ['dazzling', 'piercing'] : ['dazzling']];
  expect(openingGo(map, { hands }).refusal(B, mutate('c1', 'desu'))).toBe(refusal);
});

test('VV-9 a player’s Boss uses its power once, when their second go ends', () => {
  const game = closingGo('[A]-[ ]-[heavy:spitting]').send(B, moveBoss('2,1'));
  expect(game.wounds(A)).toEqual([]);
  expect(game.answer(B).wounds(A)).toEqual(['bossPower']);
  expect(openingGo('[A]-[heavy:spitting]').playTo('shop').wounds(A)).toEqual(['bossPower']);
});

test.each(['light', 'boss'])(
  'VV-8 the Heavy chooses the minion that joins a brooding %s',
  (whose) => {
    const game = openingGo(`[A] [${whose}:brooding]`, { hands: [['swift'], ['piercing']] });
    expect(game.playTo('broodMinion').awaited).toEqual([[B, 'broodMinion']]);
    game.answer(B, { figure: 'dog' }).expectMap('[A] [boss dog]');
  },
);
