import { expect, test } from 'vitest';
import { isFound, standingClaims } from '#shared/games/virus/clues/claims.ts';
import { A, B, position } from '../support/scenario.ts';
import { CLUE, claim, honest, share, spyGame, underToken } from '../support/spy.ts';

const { BESIDE_BLUE, BESIDE_RED, EAST, EMPTY, MIDDLE, TWO_OPENINGS, WEST, WINGS } = CLUE;
const ROW = '[red A B]-[ ]-[ ]-[blue]';

test('V-74 a hero adds one of their clues to the face-up ones for 1 cube', () => {
  const game = spyGame('[A]-[B]', { A: { hidden: [WEST, EMPTY] } }).send(A, share(1));
  game.expectMap('[A cube]-[B]');
  expect([game.board.clues, game.hero(A).stock.cube]).toEqual([[EMPTY], 9]);
  expect(game.seenBy(A).view.secrets.clues).toEqual([{ card: 0, clue: WEST }]);
  expect(game.facts('clueShown')).toEqual([{ type: 'clueShown', clue: EMPTY, from: { seat: A } }]);
});

test('V-74 it costs 2 cubes in combat, and is refused to a hero who cannot pay', () => {
  const holding = (map, cube) => spyGame(map, { A: { cube, hidden: [WEST] } });
  holding('[A dog]-[B]', 2).send(A, share(0)).expectMap('[A dog 2cube]-[B]');
  expect(holding('[A dog]-[B]', 1).refusal(A, share(0))).toBe('notEnoughCubes');
  expect(holding('[A]-[B]', 0).refusal(A, share(0))).toBe('notEnoughCubes');
});

test('V-74 it is an action, so it needs the clock', () => {
  const game = position('[A B]', { spy: true, A: { hidden: [WEST] } });
  expect(game.refusal(A, share(0))).toBe('clockNotStarted');
  expect(game.playTo('shop').refusal(A, share(0))).toBe('clockEnded');
});

test('V-74 only its holder can share a clue, and only once', () => {
  const game = spyGame('[A B]', { A: { hidden: [WEST] } });
  expect([game.refusal(B, share(0)), game.refusal(A, share(1))]).toEqual([
    'noHiddenClue',
    'noHiddenClue',
  ]);
  expect(game.send(A, share(0)).refusal(A, share(0))).toBe('noHiddenClue');
  expect(game.refusal(A, claim(0, EAST))).toBe('noHiddenClue');
});

test('V-74 the card shows what it is, not what was claimed, and the claim ends', () => {
  const game = spyGame(ROW, { B: { hidden: [{ clue: EAST, claim: WEST }] } }).send(B, share(0));
  expect([game.board.clues, standingClaims(game.board)]).toEqual([[EAST], []]);
  expect(game.facts('clueShown')).toMatchObject([{ clue: EAST, from: { seat: B, claim: WEST } }]);
});

test('V-74 a shared clue stays when its hero leaves', () => {
  const game = spyGame('[start A B]', { A: { hidden: [WEST] }, board: { wayOpen: true } });
  game.send(A, share(0)).send(A, 'leave');
  expect([game.board.clues, game.facts('hiddenCluesLost')]).toEqual([[WEST], []]);
  expect(game.vault.clueDeck).not.toContain(WEST);
});

test('V-74 V-75 V-69 a shared clue goes under the deck with a face-up one that it contradicts', () => {
  const game = spyGame(ROW, { A: { hidden: [WEST, EMPTY] }, B: { hidden: [EAST] } });
  game.send(A, share(0)).send(A, share(1)).send(B, share(2));
  expect([game.board.clues, game.vault.clueDeck.slice(0, 2)]).toEqual([[EMPTY], [WEST, EAST]]);
});

test('V-74 V-69 a claim cancels no face-up clue', () => {
  const game = spyGame(ROW, { A: { hidden: [honest(WEST)] }, B: { hidden: [EAST] } });
  expect(game.send(B, share(1)).board.clues).toEqual([EAST]);
});

test('V-74 V-70 shared clues that single out a room place the real antidote', () => {
  const game = spyGame(ROW, { A: { hidden: [TWO_OPENINGS] }, B: { hidden: [WINGS] } });
  game.send(A, share(0)).send(B, share(1)).expectMap('[A B]-[ ]-[antidote]-[ ]');
  expect(isFound(game.board)).toBe(true);
});

test('V-74 V-75 showing a card whose false claim is under the token removes the token', () => {
  const game = spyGame(ROW, {
    A: { hidden: [honest(TWO_OPENINGS)] },
    B: { hidden: [{ clue: EAST, claim: WINGS }] },
  }).expectMap('[A B]-[ ]-[antidote]-[ ]');
  game.send(B, share(1)).expectMap('[A B]-[ ]-[ ]-[ ]');
  expect(game.facts('tokenRemoved')).toEqual([{ type: 'tokenRemoved', cell: '3,1' }]);
  expect(game.refusal(A, claim(0, EMPTY))).toBeUndefined();
});

test('V-74 V-75 the claims that are left then place it anew', () => {
  const game = spyGame(ROW, {
    A: { hidden: [honest(TWO_OPENINGS)] },
    B: { hidden: [{ clue: MIDDLE, claim: WINGS }] },
  });
  game.send(B, share(1)).expectMap('[A B]-[antidote]-[ ]-[ ]');
  expect(underToken(game)).toEqual([0]);
});

test('V-74 V-75 showing a true card leaves the token on the other claims', () => {
  const game = spyGame(ROW, {
    A: { hidden: [honest(TWO_OPENINGS)] },
    B: { hidden: [{ clue: EAST, claim: WINGS }] },
  });
  game.send(A, share(0)).expectMap('[A B]-[ ]-[antidote]-[ ]');
  expect([underToken(game), game.facts('tokenRemoved')]).toEqual([[1], []]);
});

test('V-74 V-75 a false claim made after the token was placed can be shown without harm to it', () => {
  const game = spyGame(ROW, { A: { hidden: [honest(BESIDE_BLUE)] }, B: { hidden: [EAST] } });
  game.send(B, claim(1, BESIDE_RED)).send(B, share(1)).expectMap('[A B]-[ ]-[antidote]-[ ]');
  expect([underToken(game), game.facts('tokenRemoved')]).toEqual([[0], []]);
});
