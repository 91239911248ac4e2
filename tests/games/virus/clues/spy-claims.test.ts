import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { hiddenCluesOf, standingClaims } from '#shared/games/virus/clues/claims.ts';
import { range } from '#shared/lists.ts';
import { A, B, position, scenario } from '../support/scenario.ts';
import { CLUE, claim, honest, spyGame, withdraw } from '../support/spy.ts';

const { BESIDE_RED, DEAD_END, EAST, EMPTY, TWO_OPENINGS, WEST } = CLUE;

const secretsOf = (game, seat) => game.seenBy(seat).view.secrets.clues;
const claimsOf = ({ board }) => standingClaims(board).map((card) => [card.id, card.claim]);

/** Hero A has just completed a Lab of one colour, and has the first of its two clues to decide on. */
function drawing(clues) {
  const map = `
    [A]- . -[red southWest] [B]
         |
     .  [ ] [red northWest]`;
  return spyGame(map, {
    clues,
    A: { display: ['red cross southEast', 'red tee', 'red tee'] },
  }).explore(A, 'east');
}

test('V-73 a Lab’s clues are held in secret, and how many each hero holds is public', () => {
  const game = drawing([1, EMPTY]).answer(A).answer(A);
  expect(secretsOf(game, A)).toEqual([
    { card: 0, clue: 1 },
    { card: 1, clue: EMPTY },
  ]);
  expect([game.board.clues, game.board.antidote, secretsOf(game, B)]).toEqual([[], {}, []]);
  expect([A, B].map((seat) => hiddenCluesOf(game.board, seat).length)).toEqual([2, 0]);
  expect(game.facts('clueHidden', 'clueShown')).toEqual(
    range(2).map(() => ({ type: 'clueHidden', seat: A })),
  );
});

test('V-73 nobody else can tell what was drawn, put back or kept', () => {
  const [one, other] = [drawing([WEST, 1, EMPTY]), drawing([EMPTY, EAST, WEST])];
  for (const redraw of [true, false, false]) {
    for (const game of [one, other]) game.answer(A, { redraw });
    for (const seat of [B, undefined]) expect(one.seenBy(seat)).toEqual(other.seenBy(seat));
  }
  expect(secretsOf(one, A).map(({ clue }) => clue)).toEqual([1, EMPTY]);
});

test('V-73 the log names no clue that was put back, even to its drawer', () => {
  const { facts } = drawing([WEST]).answer(A, { redraw: true }).seenBy(A);
  expect(facts.filter(({ type }) => type === 'clueRejected')).toEqual([
    { type: 'clueRejected', seat: A },
  ]);
});

test('V-73 V-69 hidden clues that cannot both hold are both kept', () => {
  const game = drawing([WEST, EAST]).answer(A).answer(A);
  game.send(A, claim(0, WEST)).send(A, claim(1, EAST));
  expect(secretsOf(game, A).map(({ clue }) => clue)).toEqual([WEST, EAST]);
  expect(claimsOf(game)).toHaveLength(2);
});

test('V-73 a claim is free, public, and for one hidden card', () => {
  const game = spyGame('[A B dog]', { A: { cube: 0, hidden: [EAST, EMPTY] } });
  const before = game.hero(A);
  game.send(A, claim(1, WEST));
  expect([game.hero(A), claimsOf(game)]).toEqual([before, [[1, WEST]]]);
  expect(game.facts('claimed')).toEqual([{ type: 'claimed', seat: A, clue: WEST }]);
});

test('V-73 a claim names any of the 25 clues, even one that is face up or claimed already', () => {
  const parses = (clue) => virus.commandParser.safeParse(claim(0, clue)).success;
  expect([-1, 0, 1, 1.5, 33, 34].filter(parses)).toEqual([1, 33]);
  const settings = { A: { hidden: [EAST] }, B: { hidden: [honest(WEST)] } };
  const game = spyGame('[A B]', { ...settings, board: { clues: [DEAD_END] } });
  const claimable = () => range(34).filter((clue) => !game.refusal(A, claim(0, clue)));
  expect(claimable()).toEqual(range(26).slice(1));
  game.arrange(({ board }) => delete board.oldCards);
  expect(claimable()).toEqual([...range(13).slice(1), ...range(34).slice(21)]);
});

test('V-73 a hero can claim only a card that they hold', () => {
  const game = spyGame('[A B]', { A: { hidden: [honest(WEST)] } });
  expect(game.refusal(B, claim(0, EAST))).toBe('noHiddenClue');
  expect(game.refusal(B, withdraw(0))).toBe('noHiddenClue');
  expect(game.refusal(A, claim(1, EAST))).toBe('noHiddenClue');
  expect(scenario('[A B]').refusal(A, claim(0, EAST))).toBe('noHiddenClue');
});

test('V-73 a claim can be changed or withdrawn', () => {
  const game = spyGame('[A]-[B]', { A: { hidden: [WEST] } });
  expect(game.refusal(A, withdraw(0))).toBe('sameClaim');
  expect(game.send(A, claim(0, WEST)).refusal(A, claim(0, WEST))).toBe('sameClaim');
  expect(claimsOf(game.send(A, claim(0, EAST)))).toEqual([[0, EAST]]);
  expect(claimsOf(game.send(A, withdraw(0)))).toEqual([]);
  expect(game.facts('claimWithdrawn')).toEqual([{ type: 'claimWithdrawn', seat: A, clue: EAST }]);
});

test('V-73 but not while a token on the map rests on it', () => {
  const game = spyGame('[red A]-[B]-[ ]-[blue]', { A: { hidden: [EAST, EMPTY] } });
  game.send(A, claim(0, BESIDE_RED)).send(A, claim(1, TWO_OPENINGS));
  expect(game.refusal(A, claim(0, EAST))).toBe('claimUnderToken');
  expect(game.refusal(A, withdraw(0))).toBe('claimUnderToken');
  expect(game.refusal(A, withdraw(1))).toBeUndefined();
});

test.each([false, true])('V-73 V-51 a claim can be made in any phase; silence %s', (silence) => {
  const settings = { spy: true, strictSilence: silence, turn: 2, A: { hidden: [WEST] } };
  const game = position('[A]-[zombie]-[B]', settings);
  const phases = ['event', 'ready', 'countdown', 'realTime', 'slow', 'turnEnd'];
  for (const [at, phase] of phases.entries()) {
    expect(claimsOf(game.playTo(phase).send(A, claim(0, 5 + at)))).toEqual([[0, 5 + at]]);
  }
});

test.each([
  ['dead', { wounds: 7 }, (game) => game.move(B, 'east')],
  ['left', {}, (game) => game.send(B, 'leave')],
  ['lost', { lastTurn: 1 }, (game) => game.nextClock()],
])('V-73 the clues of a hero who is %s go under the deck, unseen', (status, hero, takeOut) => {
  const [game, twin] = [DEAD_END, TWO_OPENINGS].map((clue) =>
    takeOut(
      spyGame('[start A B]-[gas]', {
        A: { hidden: [honest(1)] },
        B: { ...hero, hidden: [honest(WEST), clue] },
        board: { wayOpen: true },
      }),
    ),
  );
  expect(game.hero(B).status).toBe(status);
  expect(game.vault.clueDeck.slice(0, 2)).toEqual([DEAD_END, WEST]);
  expect([secretsOf(game, B), claimsOf(game)]).toEqual([[], [[0, 1]]]);
  expect(game.facts('hiddenCluesLost')).toMatchObject([{ seat: B, count: 2 }]);
  expect(game.refusal(B, claim(2, EAST))).toBe('heroOut');
  expect(game.seenBy(A)).toEqual(twin.seenBy(A));
});

test('V-73 V-16 a clue still undecided when overtime ends is kept in secret', () => {
  const game = drawing([WEST, EMPTY]).endClock().wait(10_000);
  expect(secretsOf(game, A).map(({ clue }) => clue)).toEqual([WEST, EMPTY]);
  expect(game.board.clues).toEqual([]);
});
