import { describe, expect, test } from 'vitest';
import { OVERDUE_AFTER_MS } from '#shared/games/virus/turn/overdue.ts';
import { repeat } from '#shared/lists.ts';
import {
  A,
  afterClock,
  B,
  eventNamed,
  NO_PURCHASE,
  position,
  scenario,
  TestGame,
} from './support/scenario.ts';

const kindAsked = (game) => game.awaited[0][1];
const acceptRest = (game, seat) =>
  game.send(seat, { type: 'acceptRest', prompt: game.prompt(seat).id });
const BREEDING = '[A B] [red cube] [red cube] [blue cubeB]';

describe('a decision is asked for only when the answers differ', () => {
  test.each([
    ['groups that never meet', '[zombie]-[ ]-[A]-[ ]-[dog]'],
    ['groups that all fit into the hero’s room', '[2zombie]-[A]-[2dog]'],
    ['a file that reaches the hero in any order', '[A]-[zombie]-[dog]'],
    ['like minions squeezing in from two sides', '[A 5zombie]3[dog] [B]-[ ]-[dog]'],
    ['a barrier broken far from another group', '[zombie]0[ ]-[A]-[ ]-[ ]-[tricker]'],
    ['a tie between two obstacles', '[A]1[zombie]1[B]'],
    ['like minions at a crowded room', '[A 5zombie]-[3dog]'],
  ])('not for %s', (_, map) => {
    expect(kindAsked(afterClock(map))).toBe('shop');
  });

  test.each([
    ['a group that could catch another up', '[A]-[ ]-[ ]-[zombie]-[tricker]', 'order'],
    ['the last space in a room', '[dog]-[A 5zombie]-[tricker]', 'order'],
    ['who walks onto explosives', '[A] [dog]-[armed 3cube]-[zombie]', 'order'],
    ['a lying group that could be joined before it leaves', '[A]D[dog lying]-[mutant]', 'order'],
    ['a door whose breaking lets another group see', '[A]D[boss dog]-[ ]-[ ]-[zombie]', 'order'],
    ['a full room whose thinning lets another see', '[A]-[7zombie]-[ ]-[ ]-[ ]-[ ]-[dog]', 'order'],
    ['a tie between an obstacle and a hero', '[A]1[zombie]-[B]', 'tie'],
    ['unlike minions at a crowded room', '[A 5zombie]-[dog tricker]', 'squeeze'],
    ['whom Desu pushes out', '[A 5zombie dog]-[desu]', 'squeeze'],
  ])('but for %s', (_, map, kind) => {
    expect(kindAsked(afterClock(map))).toBe(kind);
  });

  test('the suggested order moves the front group first, and then nothing is left to ask', () => {
    const game = afterClock('[dog]-[ ]-[ ]-[A]-[ ]-[ ]-[zombie]-[tricker]').answer(A);
    game.expectMap('[ ]-[ ]-[dog]-[A]-[ ]-[zombie]-[tricker]-[ ]');
    expect(kindAsked(game)).toBe('shop');
  });

  test('no redraw is offered to a hero who cannot pay, or from an empty deck', () => {
    expect(kindAsked(position('[A]', { turn: 2, A: { flipped: 8 } }))).toBe('ready');
    const display = repeat('red tee', 7);
    const refilled = scenario('[A]', { A: { display, flipped: 7 } })
      .playTo('shop')
      .answer(A);
    expect(kindAsked(refilled)).toBe('event');
    const last = scenario('[A]', { turn: 8 }).arrange(({ vault }) => {
      vault.eventDeck.length = 1;
    });
    expect(kindAsked(last.playTo('shop').send(A, NO_PURCHASE))).toBe('ready');
  });
});

test('an answer is for one’s own open prompt, and one of its options', () => {
  const game = afterClock(BREEDING);
  const answer = game.answering(A);
  expect(game.refusal(B, answer)).toBe('promptGone');
  expect(game.refusal(A, { ...answer, option: game.prompt(A).options.length })).toBe(
    'noSuchOption',
  );
  expect(game.send(A, answer).refusal(A, answer)).toBe('promptGone');
});

test('accepting the rest takes one’s own creature suggestions, for this phase only', () => {
  const game = acceptRest(afterClock(BREEDING), A);
  expect([game.facts('creaturePlaced').length, game.awaited]).toEqual([2, [[B, 'breed']]]);
  expect(game.answer(B).prompt(A).kind).toBe('shop');

  const opening = TestGame.start(1);
  expect(acceptRest(opening, A).awaited).toEqual([[A, 'ready']]);
  const again = acceptRest(afterClock('[A]-[blue] [red cube] [red cube]'), A).nextClock();
  expect(kindAsked(again.move(A, 'east', 'west').endClock())).toBe('breed');
});

test('the standing order accepts creature suggestions, an open one too, and nothing else', () => {
  const orders = (acceptCreatures) => ({ type: 'setOrders', spendShields: true, acceptCreatures });
  const game = afterClock(BREEDING).send(B, orders(true));
  expect(game.awaited).toEqual([[A, 'breed']]);
  expect(game.send(A, orders(true)).facts('creaturePlaced')).toHaveLength(3);
  expect(game.answer(A).answer(B).playTo('event').awaited).toEqual([[B, 'event']]);
  const withdrawn = scenario(BREEDING).send(A, orders(true)).send(A, orders(false));
  expect(withdrawn.endClock().awaited).toEqual([[A, 'breed']]);
});

test('after a wait the others can hurry a hero on, which never spends an Advantage', () => {
  const game = position('[A B]', { turn: 2, events: [eventNamed('Power Dip')] });
  expect(game.wait(OVERDUE_AFTER_MS - 1).refusal(B, 'hurry')).toBe('nobodyToHurry');
  expect(game.wait(1).refusal(A, 'hurry')).toBe('nobodyToHurry');
  expect(game.send(B, 'hurry').board.event.name).toBe('Power Dip');
  expect(game.refusal(B, 'hurry')).toBe('nobodyToHurry');
  expect(game.answer(B).wait(OVERDUE_AFTER_MS).send(B, 'hurry').board.phase).toBe('countdown');
  game.playTo('shop').answer(B).wait(OVERDUE_AFTER_MS).send(B, 'hurry');
  expect(game.facts('bought').map(({ seat }) => seat)).toEqual([B, A]);
  expect(game.hero(A)).toMatchObject({ flipped: [], lastTurn: 9 });
});

test('nobody is hurried while the clock runs, and a card still open after it is kept', () => {
  const game = scenario('[A]-[boss] [B]', { bosses: ['swift'] }).move(A, 'east');
  expect(game.wait(OVERDUE_AFTER_MS).refusal(B, 'hurry')).toBe('nobodyToHurry');
  expect(game.endClock().awaited).toEqual([[A, 'boss']]);
  expect(game.wait(10_000).board.phase).toBe('turnEnd');
  expect(game.board.creatures.c1.card.power).toBe('swift');
});

describe('two games that differ in a secret look the same', () => {
  const expectAlike = ([one, other], seats) => {
    for (const seat of [...seats, undefined]) expect(one.seenBy(seat)).toEqual(other.seenBy(seat));
  };

  test('V-50 a Boss card, to everyone, until contact', () => {
    const games = ['swift', 'brooding'].map((power) =>
      afterClock('[A B]-[ ]-[boss]', { bosses: [power] }).nextClock(),
    );
    expectAlike(games, [A, B]);
    const [one, other] = games.map((game) => game.move(A, 'east').seenBy(B));
    expect(one).not.toEqual(other);
  });

  test('V-13 an event under review or rejected, to all but the Lead', () => {
    const games = ['Power Dip', 'Supply Drop'].map((name) =>
      position('[A B]', { turn: 2, events: [eventNamed(name)] }),
    );
    expectAlike(games, [B]);
    expectAlike(
      games.map((game) => game.answer(A, { redraw: true }).playTo('realTime')),
      [B],
    );
    expect(games[0].seenBy(A).facts).toContainEqual({
      type: 'eventRejected',
      seat: A,
      name: 'Power Dip',
    });
  });

  test('V-47 infection, to everyone, its owner included', () => {
    const games = ['plain', 'infected'].map((wound) =>
      afterClock('[A dog] [B]', { wounds: [wound] }).nextClock(),
    );
    expect(games[1].vault.woundCards[A]).toMatchObject([{ infected: true }]);
    expectAlike(games, [A, B]);
  });

  test('V-5 the back of the top room card, to the hero about to lay it', () => {
    const events = [eventNamed('Supply Drop')];
    const games = ['gas', 'times3'].map((trap) =>
      position('-[A]-', { turn: 2, events, traps: [trap] }).playTo('trapCell'),
    );
    expectAlike(games, [A]);
  });
});
