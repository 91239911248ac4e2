import { expect, test } from 'vitest';
import { isFound } from '#shared/games/virus/clues/claims.ts';
import { A, B } from '../support/scenario.ts';
import { CLUE, claim, honest, spyGame, trust, underToken } from '../support/spy.ts';

const { BESIDE_BLUE, EAST, MIDDLE, TWO_OPENINGS, WEST, WINGS } = CLUE;
const ROW = '[gas]-[B]-[A]-[blue]';

/** B is one wound from death, beside the gas. */
const withClaims = (ofA, ofB) =>
  spyGame(ROW, { A: { hidden: ofA }, B: { wounds: 7, hidden: ofB } });

test('V-73 V-75 a token goes when a claim that it needs lapses, true or false alike', () => {
  const [truth, lie] = [WINGS, WEST].map((clue) => {
    const game = withClaims([honest(TWO_OPENINGS)], [{ clue, claim: WINGS }]);
    expect(game.board.antidote).toEqual({ cell: '3,1' });
    return game.move(B, 'west');
  });
  expect([lie.hero(B).status, lie.board.antidote, underToken(lie)]).toEqual(['dead', {}, []]);
  expect(lie.facts('tokenRemoved')).toEqual([{ type: 'tokenRemoved', cell: '3,1', lapsed: true }]);
  expect(lie.seenBy(A)).toEqual(truth.seenBy(A));
});

test('V-73 V-75 a hero who leaves takes a token that rests on their claim alone with them', () => {
  const game = spyGame('[start A B]-[ ]-[blue]', {
    B: { hidden: [honest(BESIDE_BLUE)] },
    board: { wayOpen: true },
  });
  game.expectMap('[start A B]-[antidote]-[ ]').send(B, 'leave').expectMap('[start A]-[ ]-[ ]');
});

test('V-73 V-75 the claims that are left may place it elsewhere', () => {
  const game = withClaims([honest(TWO_OPENINGS), MIDDLE], [{ clue: WEST, claim: WINGS }]);
  game.send(A, claim(1, MIDDLE)).move(B, 'west');
  expect([game.board.antidote, underToken(game)]).toEqual([{ cell: '2,1' }, [0, 1]]);
});

test('V-73 V-75 it stays on trusted claims that are enough, and is judged by them alone', () => {
  const lie = (claim) => ({ clue: WEST, claim });
  const game = withClaims([honest(BESIDE_BLUE), { clue: EAST, claim: MIDDLE }], [lie(WINGS)]);
  game.send(A, trust([0, 2], '3,1')).move(B, 'west');
  expect([underToken(game), isFound(game.board)]).toEqual([[0], false]);
  expect(game.facts('tokenRemoved')).toEqual([]);
  expect(game.send(A, 'takeAntidote').board.antidote).toEqual({ carrier: A });
});
