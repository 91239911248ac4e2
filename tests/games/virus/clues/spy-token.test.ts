import { expect, test } from 'vitest';
import { isFound } from '#shared/games/virus/clues/claims.ts';
import { A, B, C, position } from '../support/scenario.ts';
import {
  CLUE,
  claim,
  honest,
  share,
  spyGame,
  trust,
  underToken,
  withdraw,
} from '../support/spy.ts';

const { BESIDE_BLUE, BESIDE_RED, BREACH, DOOR, EAST, EMPTY, TWO_OPENINGS, WEST, WINGS } = CLUE;
const ROW = '[red A B]-[ ]-[ ]-[blue]';

test('V-75 claims and face-up clues together place the token, and unclaimed cards do not', () => {
  const game = spyGame(ROW, {
    A: { hidden: [WINGS, BESIDE_RED] },
    B: { hidden: [honest(EAST)] },
    board: { clues: [TWO_OPENINGS] },
  }).expectMap('[A B]-[ ]-[ ]-[ ]');
  game.send(A, claim(0, WINGS)).expectMap('[A B]-[ ]-[antidote]-[ ]');
  expect([underToken(game), isFound(game.board)]).toEqual([[0, 2], false]);
  expect(game.facts('tokenPlaced', 'antidoteAppeared')).toEqual([
    { type: 'tokenPlaced', cell: '3,1' },
  ]);
});

test('V-75 a spy’s false claim behaves exactly as a loyal hero’s true one', () => {
  const [truth, lie] = [
    ['loyal', BESIDE_BLUE],
    ['spy', BESIDE_RED],
  ].map(([role, clue]) =>
    spyGame(ROW, { roles: ['loyal', role], B: { hidden: [clue] } })
      .send(B, claim(0, BESIDE_BLUE))
      .move(A, 'east', 'east')
      .nextClock(),
  );
  lie.expectMap('[B]-[ ]-[A antidote]-[ ]');
  for (const seat of [A, undefined]) expect(lie.seenBy(seat)).toEqual(truth.seenBy(seat));
  for (const game of [truth, lie]) expect(game.refusal(A, 'takeAntidote')).toBeUndefined();
});

test('V-75 V-70 a claim made while the clock is stopped places the token when it starts', () => {
  const game = position(ROW, { spy: true, B: { hidden: [EAST] } }).send(B, claim(0, BESIDE_BLUE));
  expect(game.playTo('countdown').board.antidote).toEqual({});
  game.playTo('realTime').expectMap('[A B]-[ ]-[antidote]-[ ]');
});

test('V-75 V-70 it is placed after any action that makes the claims fit, and then stays put', () => {
  const game = spyGame('[A B]-', { B: { hidden: [honest(1), EAST] } });
  game.explore(A, 'east').expectMap('[B]-[A antidote]');
  game.explore(A, 'east').send(B, claim(1, WINGS)).expectMap('[B]-[antidote]-[A]');
  expect(underToken(game)).toEqual([0]);
});

test('V-75 V-73 a claim that is withdrawn, or lapses, no longer holds the token back', () => {
  const blocked = () =>
    spyGame('[start A B]-[red]-[ ]', {
      A: { hidden: [honest(BESIDE_RED)] },
      B: { hidden: [honest(WEST)] },
      board: { wayOpen: true },
    }).expectMap('[start A B]-[ ]-[ ]');
  blocked().send(B, withdraw(1)).expectMap('[start A B]-[ ]-[antidote]');
  const lapsed = blocked().send(B, 'leave').expectMap('[start A]-[ ]-[antidote]');
  expect(underToken(lapsed)).toEqual([0]);
});

test.each([
  [DOOR, 'd'],
  [BREACH, '*'],
])('V-75 V-71 a claim of clue %i is under the token only if it is active', (clue, token) => {
  const hidden = [honest(BESIDE_BLUE), { clue: EAST, claim: clue }];
  const row = (west) => `[A B]${west}[ ]${token}[red]${token}[ ]-[blue]`;
  const inactive = spyGame(row('-'), { A: { hidden } });
  expect([inactive.board.antidote, underToken(inactive)]).toEqual([{ cell: '4,1' }, [0]]);
  expect(inactive.refusal(A, withdraw(1))).toBeUndefined();
  expect(underToken(spyGame(row(token), { A: { hidden } }))).toEqual([0, 1]);
});

test('V-75 a token that rests on claims gives way when face-up clues alone single out a room', () => {
  const game = spyGame(ROW, { A: { hidden: [BESIDE_RED] }, B: { hidden: [honest(BESIDE_BLUE)] } });
  game.expectMap('[A B]-[ ]-[antidote]-[ ]').send(A, share(0));
  game.expectMap('[A B]-[antidote]-[ ]-[ ]');
  expect([isFound(game.board), game.refusal(B, withdraw(1))]).toEqual([true, undefined]);
});

test('V-75 V-70 the real antidote gives way to no claim and no later clue', () => {
  const game = spyGame(ROW, { A: { hidden: [TWO_OPENINGS, WINGS, CLUE.MIDDLE, BESIDE_RED] } });
  game.send(A, share(0)).send(A, share(1)).expectMap('[A B]-[ ]-[antidote]-[ ]');
  game.send(A, share(2)).send(A, claim(3, BESIDE_RED)).send(A, share(3));
  expect(game.board.clues).toEqual([TWO_OPENINGS, BESIDE_RED]);
  game.expectMap('[A B]-[ ]-[antidote]-[ ]');
});

/** With the face-up clue, A's claim points at 3,1 and B's at 2,1. C's fits either. */
const disputed = () =>
  spyGame('[red A B C]-[ ]-[ ]-[blue]', {
    A: { hidden: [honest(WINGS)] },
    B: { hidden: [{ clue: EAST, claim: BESIDE_RED }] },
    C: { cube: 0, hidden: [honest(EMPTY), BESIDE_BLUE] },
    board: { clues: [TWO_OPENINGS] },
  });

test('V-75 any hero may, for free, place the token by just the claims that they trust', () => {
  const game = disputed().expectMap('[A B C]-[ ]-[ ]-[ ]');
  game.send(C, trust([0, 2], '3,1')).expectMap('[A B C]-[ ]-[antidote]-[ ]');
  expect([underToken(game), game.refusal(B, withdraw(1))]).toEqual([[0, 2], undefined]);
  expect(game.facts('tokenPlaced')).toEqual([{ type: 'tokenPlaced', cell: '3,1', seat: C }]);
  const misled = disputed().send(A, trust([1], '2,1'));
  expect([misled.board.antidote, misled.hero(A).stock.cube]).toEqual([{ cell: '2,1' }, 10]);
});

test.each([
  ['no claim', [], '3,1', 'noSuchClaim'],
  ['a card without a claim', [0, 3], '3,1', 'noSuchClaim'],
  ['a card that does not exist', [0, 4], '3,1', 'noSuchClaim'],
  ['one card twice', [0, 0], '3,1', 'noSuchClaim'],
  ['claims that leave two rooms', [2], '2,1', 'notSingledOut'],
  ['claims that leave none', [0, 1], '3,1', 'notSingledOut'],
  ['claims that single out another room', [0], '2,1', 'notSingledOut'],
])('V-75 trusting %s is refused', (_, cards, cell, code) => {
  expect(disputed().refusal(C, trust(cards, cell))).toBe(code);
});

test('V-75 claims can be trusted only under the clock', () => {
  expect(
    disputed()
      .endClock()
      .refusal(C, trust([0], '3,1')),
  ).toBe('clockEnded');
});

test('V-75 trust moves a token that a lie placed first, and frees the claim that it leaves', () => {
  const game = spyGame(ROW, { A: { hidden: [BESIDE_BLUE] }, B: { hidden: [EAST] } });
  game.send(B, claim(1, BESIDE_RED)).send(A, claim(0, BESIDE_BLUE));
  game.expectMap('[A B]-[antidote]-[ ]-[ ]').send(A, trust([0], '3,1'));
  game.expectMap('[A B]-[ ]-[antidote]-[ ]');
  expect([underToken(game), game.refusal(B, withdraw(1))]).toEqual([[0], undefined]);
  game.move(A, 'east', 'east').send(A, 'takeAntidote');
  expect(game.board.antidote).toEqual({ carrier: A });
});

test('V-75 trust moves neither a proven token nor one that has been taken', () => {
  const game = spyGame(ROW, { A: { hidden: [honest(BESIDE_BLUE)] }, B: { hidden: [EAST] } });
  game.move(A, 'east', 'east').send(A, share(0)).send(B, claim(1, EAST));
  expect(game.refusal(B, trust([1], '3,1'))).toBe('tokenOnMap');
  expect(game.send(A, 'takeAntidote').refusal(B, trust([1], '3,1'))).toBe('tokenOnMap');
});
