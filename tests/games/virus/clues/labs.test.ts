import { expect, test } from 'vitest';
import { A, B, C, scenario } from '../support/scenario.ts';

/**
 * Hero A is about to lay a red Lab card north-west of a grid point. The other three rooms there
 * are given clockwise by colour, or as '' for a room without a mark. The team waits to the east.
 */
function aboutToBuild([first = '', second = '', third = ''], team, settings = {}) {
  const room = (colour, corner) => (colour ? `[${colour} ${corner}]` : '[ ]');
  const map = `
    [A]- . -${room(first, 'southWest')} [${team}]-[gas]
         |
     .  ${room(third, 'northEast')} ${room(second, 'northWest')}`;
  return scenario(map, {
    ...settings,
    A: { display: ['red cross southEast', 'red cross'], ...settings.A },
  });
}

const build = (...given) => aboutToBuild(...given).explore(A, 'east');
const cluesDrawn = (game) => game.facts('labCompleted').map(({ clues }) => clues);

test.each([
  ['', [], []],
  ['', ['blue'], [1]],
  ['', ['red'], [1]],
  ['B', ['blue'], []],
  ['B', ['red', 'blue'], [1]],
  ['B', ['red', 'red'], [2]],
  ['B C', ['red', 'red'], []],
  ['B C', ['red', 'red', 'blue'], [1]],
  ['B C D', ['red', 'red'], []],
  ['B C D', ['red', 'red', 'red'], [2]],
])('V-68 with A and [%s], a red mark joining %j pays %j', (team, marks, clues) => {
  const game = build(marks, team);
  expect(cluesDrawn(game)).toEqual(clues);
  expect(game.vault.clueDeck).toHaveLength(25 - (clues[0] ?? 0));
});

test('V-68 a mark counts only at the grid point of its corner', () => {
  const game = aboutToBuild(['red'], '').explore(A, 'east', { turns: 1 });
  expect(cluesDrawn(game)).toEqual([]);
});

test.each([
  ['', ['red', 'red'], 1, [1]],
  ['', ['red', 'blue'], 1, []],
  ['', ['red', 'blue', 'red'], 1, []],
  ['B', ['red', 'red', 'red'], 2, []],
])(
  'V-68 with A and [%s] a point pays once, but for the solo third: %j',
  (team, marks, paid, clues) => {
    const game = aboutToBuild(marks, team, { clues: [13, 16] }).arrange(({ board }) => {
      for (const lab of Object.values(board.labs)) lab.cluesPaid = paid;
    });
    expect(cluesDrawn(game.explore(A, 'east'))).toEqual(clues);
  },
);

test('V-68 V-30 the draw blocks only its drawer, who may redraw with an Advantage', () => {
  const game = build(['red', 'blue'], 'B', { clues: [13, 16] });
  expect(game.prompt(A).about).toEqual({ clue: 13 });
  expect(game.refusal(A, game.step(A, 'west'))).toBe('decisionOpen');
  game.move(B, 'east').answer(A, { redraw: true });
  expect([game.board.clues, game.vault.clueDeck[0], game.hero(A).flipped]).toEqual([
    [16],
    13,
    ['A1'],
  ]);
});

test('V-68 V-70 a clue being decided on does not hold back what another hero singles out', () => {
  const game = build(['red', 'blue'], 'B', { board: { clues: [2] }, B: { breach: 2 } });
  game.send(B, { type: 'breach', side: 'north' }).send(B, { type: 'breach', side: 'south' });
  expect([game.awaited, game.board.antidote]).toEqual([[[A, 'clue']], { cell: '4,2' }]);
});

test('V-68 V-70 the two clues of one Lab are tested together', () => {
  const game = build(['red', 'red'], 'B', { clues: [1, 2] });
  expect(game.answer(A).board).toMatchObject({ clues: [1], antidote: {} });
  game.send(B, { type: 'done', done: true });
  expect(game.answer(A).facts('antidoteAppeared')).toEqual([]);
});

test('V-68 a Lab pays only as a card is laid, so H falling pays nothing by itself', () => {
  const dying = build(['red', 'blue'], 'B C', { C: { wounds: 7 } }).move(C, 'east');
  expect([dying.hero(C).status, cluesDrawn(dying.nextClock())]).toEqual(['dead', []]);
  const leaving = scenario('[start A B]-[red northEast]-[blue northWest]', {
    board: { wayOpen: true },
  });
  expect(cluesDrawn(leaving.send(B, 'leave').nextClock())).toEqual([]);
});

test('V-68 the next card at a point that H has fallen to pays its hero', () => {
  const game = aboutToBuild(['red', 'blue', 'red'], 'B C', { C: { wounds: 7 } }).move(C, 'east');
  expect(cluesDrawn(game)).toEqual([]);
  expect(game.explore(A, 'east').facts('labCompleted')).toMatchObject([{ seat: A, clues: 1 }]);
});

test('vector 18, V-69 clue 2 drawn on clue 1 sends both under the deck', () => {
  const game = build(['blue'], '', { clues: [2], board: { clues: [13, 1] } });
  expect(game.answer(A).board.clues).toEqual([13]);
  expect(game.vault.clueDeck.slice(0, 2)).toEqual([1, 2]);
});

test('V-69 a clue is laid face up, and stays though no room matches it yet', () => {
  const game = build(['blue'], '', { clues: [12] }).answer(A);
  expect(game.nextClock().board.clues).toEqual([12]);
});

test('a clue put back is seen by its drawer alone', () => {
  const rejecting = (clue) => build(['red', 'blue'], 'B', { clues: [clue, 16] });
  const [one, other] = [rejecting(13), rejecting(14)];
  for (const seat of [B, undefined]) expect(one.seenBy(seat)).toEqual(other.seenBy(seat));
  for (const game of [one, other]) game.answer(A, { redraw: true });
  for (const seat of [B, undefined]) expect(one.seenBy(seat)).toEqual(other.seenBy(seat));
  expect(one.seenBy(A).facts).toContainEqual({ type: 'clueRejected', seat: A, clue: 13 });
});

test('a clue is not asked about once the antidote has appeared, or nothing is left to pay', () => {
  expect(build(['blue'], 'antidote').awaited).toEqual([]);
  const game = build(['red', 'red'], 'B', { clues: [13, 16, 25] }).answer(A, { redraw: true });
  expect([game.awaited, game.board.clues]).toEqual([[], [16, 25]]);
});
