import { expect, test } from 'vitest';
import { A, B, C, position } from '../../support/scenario.ts';
import {
  bossGame,
  closingGo,
  moveBoss,
  offered,
  openingGo,
  stackingRooms,
  TRAP_MARK,
  toClosingGo,
} from '../../support/variants.ts';

const TWO = { hands: [['dazzling'], ['piercing']] };
const FORK = `
  [ ]-[zombie]
   |   |
  [A]-[ ]      [red cube]`;

test('VV-8 VV-9 each has a go, the Light moves, the Heavy places, and each has another go', () => {
  const game = openingGo(FORK, TWO);
  const asked = [];
  for (; game.board.phase === 'slow'; game.answer(game.awaited[0][0])) asked.push(...game.awaited);
  const gos = [B, C].map((seat) => [seat, 'bossGo']);
  expect(asked).toEqual([...gos, [C, 'tie'], [B, 'breed'], ...gos]);
});

test('VV-8 a lone player does both, and minions move by the usual rules', () => {
  const game = openingGo(FORK).answer(B);
  expect(offered(game, 'cell', B).sort()).toEqual(['1,2', '2,1']);
  expect(game.answer(B).awaited).toEqual([[B, 'breed']]);
  openingGo('[A]-[ ]-[zombie]-[ ]').answer(B).expectMap('[A]-[zombie]-[ ]-[ ]');
});

test('VV-8 the heroes still lay a trap, and the Heavy picks the minions in it', () => {
  const game = position('-[A]-', { ...TWO, turn: 2, events: [TRAP_MARK], traps: ['times2'] });
  expect(game.answer(A).awaited).toEqual([[A, 'trapCell']]);
  expect(game.answer(A).awaited).toEqual([[B, 'trapMinion']]);
});

test('VV-8 a Leader that must move goes where its player likes, and its group with it', () => {
  const game = openingGo('[A]-[ ]-[desu zombie]-[ ]').answer(B);
  game.answer(B, { cell: '4,1' }).expectMap('[A]-[ ]-[ ]-[desu zombie]');
});

test('VV-8 a Leader that senses nothing lies down', () => {
  openingGo('[A] [desu]-[ ]').answer(B).expectMap('[A] [desu lying]-[ ]');
});

test.each([1, 2, 3])(
  'VV-9 at level %i a Boss moves that far for free, sensing nothing',
  (level) => {
    const game = closingGo('[A] [heavy:herding]-[plus2]-[ ]-[ ]-[ ]', { level });
    for (let x = 3; x < 3 + level; x += 1) game.send(B, moveBoss(`${x},1`));
    expect(game.board.creatures.c1.hurt).toBeUndefined();
    expect(game.send(B, moveBoss(`${3 + level},1`)).board.creatures.c1.hurt).toBe(1);
  },
);

test('VV-9 a player’s Boss stays when its group moves, and another Boss follows V-52', () => {
  closingGo('[boss:herding]-[ ]-[A]-[ ]-[heavy:herding zombie]')
    .playTo('shop')
    .expectMap('[ ]-[boss]-[A]-[zombie]-[boss]');
});

test('VV-9 walls and barriers stop it, and its free move ends in a hero’s room', () => {
  const game = closingGo('[ ]-[A]-[heavy:herding]1[ ]', { level: 3 });
  const refusals = ['4,1', '3,2', '1,1'].map((to) => game.refusal(B, moveBoss(to)));
  expect(refusals).toEqual(['bossStopped', 'bossStopped', 'bossStopped']);
  game.send(B, moveBoss('2,1')).send(B, moveBoss('1,1')).expectMap('[boss hurt]-[A]-[ ]1[ ]');
});

test('VV-9 V-28 a clover, or an event that holds the creatures, takes its free step', () => {
  const map = '[A] [heavy:herding]-[ ]';
  const slowed = openingGo(map, { A: { clover: 1 } })
    .answer(B)
    .answer(A, { cell: '2,1' });
  for (const game of [toClosingGo(slowed), closingGo(map, { event: 'Cold Storage' })]) {
    game.send(B, moveBoss('3,1')).expectMap('[A] [ ]-[boss hurt]');
  }
});

const BESIDE_A_WALL = '[heavy:herding]-.  [A]';
const exploring = (...cards) =>
  closingGo(BESIDE_A_WALL)
    .arrange(stackingRooms(...cards))
    .send(B, moveBoss('2,1'));

test('VV-10 cards are drawn until one fits, the player turns it, and the others go back', () => {
  const game = exploring('red cross', 'blue cross', 'green bend', 'red bend');
  expect(game.prompt(B)).toMatchObject({ kind: 'turnRoom', about: { card: { id: 'deck2' } } });
  const laid = offered(game, 'turns', B).map((turns) => game.copy().answer(B, { turns }));
  expect(new Set(laid.map(({ board }) => board.rooms['2,1'].openings)).size).toBe(2);
  game.answer(B).expectMap('[ ]-[boss] [A]');
  expect(game.vault.roomDeck.map(({ id }) => id).sort()).toEqual(['deck0', 'deck1', 'deck3']);
});

test('VV-10 the cards passed over are shuffled back', () => {
  const game = exploring(...Array(9).fill('red cross'), 'green bend');
  const ids = game.vault.roomDeck.map(({ id }) => id).reverse();
  expect([ids.length, ids.join() === ids.toSorted().join()]).toEqual([9, false]);
});

test('VV-10 after one pass through the deck the move fails', () => {
  const game = exploring('red cross', 'blue straight').expectMap('[boss]-.  [A]');
  expect(game.facts('noRoomFits')).toHaveLength(1);
  expect([game.board.roomsLeft, game.awaited]).toEqual([2, [[B, 'bossGo']]]);
});

test('VV-10 a Leader’s group explores too', () => {
  const game = bossGame('[A]-[desu zombie]-')
    .arrange(stackingRooms('red deadEnd', 'red deadEnd'))
    .endClock();
  game.answer(B).answer(B, { cell: '3,1' }).expectMap('[A]-[ ]-[desu zombie]');
});

test('VV-10 V-68 a Lab that a drawn room completes pays its last builder', () => {
  const game = closingGo('[heavy:herding]-.-[red northWest] [A]').arrange(({ vault }) => {
    vault.roomDeck = ['spare', 'lab'].map((id) => ({
      id,
      colour: 'red',
      shape: 'cross',
      lab: 'northEast',
    }));
  });
  game.send(B, moveBoss('2,1')).answer(B, { turns: 0 });
  expect(game.facts('labCompleted')).toMatchObject([{ seat: A }]);
});
