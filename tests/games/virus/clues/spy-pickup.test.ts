import { expect, test } from 'vitest';
import { isFound, standingClaims } from '#shared/games/virus/clues/claims.ts';
import { A, B } from '../support/scenario.ts';
import { CLUE, claim, honest, share, spyGame, trust } from '../support/spy.ts';

const { BESIDE_BLUE, DEAD_END, DOOR, EAST, EMPTY, MIDDLE, TWO_OPENINGS, WEST, WINGS } = CLUE;
const ROW = '[red B]-[ ]-[A]-[blue]';

/** A's true claim, and B's claim that this card is the wings, have put the token at A's feet. */
const onToken = (clue, map = ROW, B = {}) =>
  spyGame(map, {
    A: { hidden: [honest(TWO_OPENINGS)] },
    B: { ...B, hidden: [{ clue, claim: WINGS }, ...(B.hidden ?? [])] },
  });
const taken = (game) => game.send(A, 'takeAntidote').board.antidote;

test('V-75 taking the token turns every claimed card face up for good, and no other', () => {
  const game = onToken(WINGS, ROW, { hidden: [EAST, EMPTY] }).send(B, claim(3, WEST));
  game.send(A, 'takeAntidote').nextClock();
  expect(game.board.clues).toEqual([TWO_OPENINGS, WINGS, EMPTY]);
  expect(game.facts('clueShown').map(({ from }) => from)).toEqual([
    { seat: A, claim: TWO_OPENINGS },
    { seat: B, claim: WINGS },
    { seat: B, claim: WEST },
  ]);
  expect(standingClaims(game.board)).toEqual([]);
  expect(game.seenBy(B).view.secrets.clues).toEqual([{ card: 2, clue: EAST }]);
});

test('V-75 it is real if all the claims that placed it were true', () => {
  const game = onToken(WINGS);
  expect([taken(game), isFound(game.board)]).toEqual([{ carrier: A }, true]);
  expect(game.facts('antidoteTaken', 'tokenRemoved')).toEqual([{ type: 'antidoteTaken', seat: A }]);
});

test('V-75 true claims keep it real, though the map has grown another such room', () => {
  const game = spyGame('[red]-[ ]-[A]-[blue B]-', { A: { hidden: [honest(BESIDE_BLUE)] } });
  expect(taken(game.explore(B, 'east'))).toEqual({ carrier: A });
});

test('V-75 a later lie does not spoil it, though its card cancels one that placed it', () => {
  const game = onToken(WINGS, ROW, { hidden: [MIDDLE] }).send(B, claim(2, EAST));
  expect([taken(game), game.board.clues]).toEqual([{ carrier: A }, [TWO_OPENINGS]]);
  expect(game.vault.clueDeck.slice(0, 2)).toEqual([WINGS, MIDDLE]);
});

test('V-75 V-71 nor does a false claim of a clue that was not active', () => {
  const game = onToken(WINGS, ROW, { hidden: [{ clue: WEST, claim: DOOR }] });
  expect([taken(game), game.board.clues]).toEqual([{ carrier: A }, [TWO_OPENINGS, WINGS, WEST]]);
});

test('V-75 nor does a lie that was not trusted', () => {
  const game = onToken(WINGS, ROW, { hidden: [{ clue: WEST, claim: MIDDLE }] });
  expect(taken(game.send(A, trust([0, 1], '3,1')))).toEqual({ carrier: A });
});

test('V-75 it is real in spite of a lie if the face-up clues now single out that room', () => {
  expect(taken(onToken(BESIDE_BLUE))).toEqual({ carrier: A });
});

test.each([
  ['not unique', EAST, [TWO_OPENINGS, EAST]],
  ['wrong, and no room is right', WEST, [TWO_OPENINGS, WEST]],
  ['left without a clue, as the cards cancel', DEAD_END, []],
])('V-75 it is removed and play goes on if its place was %s', (_, clue, faceUp) => {
  const game = onToken(clue);
  expect([taken(game), game.board.clues, game.board.phase]).toEqual([{}, faceUp, 'realTime']);
  expect(game.facts('antidoteTaken', 'tokenRemoved')).toEqual([
    { type: 'tokenRemoved', cell: '3,1' },
  ]);
  expect(game.refusal(A, 'takeAntidote')).toBe('noAntidoteHere');
});

test('V-75 the antidote appears at once where the cards really point', () => {
  const game = onToken(MIDDLE).send(A, 'takeAntidote').expectMap('[B]-[antidote]-[A]-[ ]');
  expect(taken(game.move(A, 'west'))).toEqual({ carrier: A });
});

test('V-75 after a false token, new claims can place another', () => {
  const game = onToken(EAST, ROW, { hidden: [MIDDLE] }).send(A, 'takeAntidote');
  game.send(B, claim(2, MIDDLE)).expectMap('[B]-[antidote]-[A]-[ ]');
  expect(taken(game.move(A, 'west'))).toEqual({ carrier: A });
});

test.each([WINGS, EAST])('V-75 V-25 the cube is spent either way; the card is %i', (clue) => {
  const cubesLeft = (map) => onToken(clue, map).send(A, 'takeAntidote').hero(A).stock.cube;
  expect([cubesLeft(ROW), cubesLeft('[red B]-[ ]-[A dog]-[blue]')]).toEqual([9, 9]);
});

test('V-75 a token whose claims have all been shown true is the real antidote', () => {
  const game = spyGame('[red]-[ ]-[A]-[blue B]-', { A: { hidden: [honest(BESIDE_BLUE)] } });
  game.explore(B, 'east').send(A, share(0));
  expect([isFound(game.board), taken(game)]).toEqual([true, { carrier: A }]);
});

test('V-75 V-49 once it has been taken, it is real wherever it is dropped', () => {
  const game = spyGame('[gas]-[A B]-[blue]', {
    A: { wounds: 7, hidden: [honest(BESIDE_BLUE)] },
    B: { hidden: [WEST] },
  });
  game.send(A, 'takeAntidote').move(A, 'west').expectMap('[antidote]-[B]-[ ]');
  game.send(B, claim(1, EAST)).move(B, 'west').send(B, 'takeAntidote');
  expect(game.board.antidote).toEqual({ carrier: B });
});
