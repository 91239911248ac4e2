import { expect, test } from 'vitest';
import { repeat } from '#shared/lists.ts';
import { A, afterClock, B, C, QUIET, scenario } from '../support/scenario.ts';

const OPEN = { board: { wayOpen: true } };
const INFECTED = { faceUp: false, infected: true };
const deckOf = (cards) => (state) => {
  state.vault.roomDeck.length = cards;
};

test('V-77 V-78 the game is lost as soon as no hero is inside and the antidote is', () => {
  const game = scenario('[start A B antidote]-[gas]', { ...OPEN, B: { wounds: 7 } });
  expect(game.send(A, 'leave').teamWon).toBeUndefined();
  expect(game.send(B, 'takeAntidote').move(B, 'east').board.ending).toBe('nobodyInside');
  expect(game.teamWon).toBe(false);
  expect(game.refusal(A, { type: 'done', done: true })).toBe('ended');
});

test('V-77 V-78 holding the antidote after turn 9 is not enough, and leaving in it is', () => {
  const holding = () =>
    scenario('[start A antidote]', { ...OPEN, turn: 9 }).send(A, 'takeAntidote');
  expect(holding().endClock().teamWon).toBe(false);
  expect(holding().send(A, 'leave').teamWon).toBe(true);
});

test('V-77 V-78 a win ends the game with its turn, for the dead and those inside too', () => {
  const game = scenario('[start A B antidote] [gas C]', { ...OPEN, C: { wounds: 7 } });
  game.send(A, 'takeAntidote').send(A, 'leave');
  expect([game.hero(C).status, game.teamWon]).toEqual(['dead', undefined]);
  expect(game.endClock().board).toMatchObject({ ending: 'escaped', turn: 1 });
  expect(game.teamWon).toBe(true);
});

test('V-77 the wounds due in the last turn are still dealt, and do not undo a win', () => {
  const wounds = [{ deep: true }, ...repeat({}, 5)];
  const game = scenario('[start A antidote]', { ...OPEN, A: { adrenaline: 1, wounds } });
  game.send(A, 'useAdrenaline').send(A, 'takeAntidote').send(A, 'leave');
  expect(game.wounds(A).slice(6)).toEqual(['adrenaline', 'bleeding']);
  expect(game.teamWon).toBe(true);
  const last = afterClock('[A dog]', { turn: 9, A: { wounds: [{ deep: true }] } });
  expect(last.wounds(A).slice(1)).toEqual(['finalAttack', 'bleeding']);
});

test('V-77 the deck has run out when a refill cannot be completed, not when it is empty', () => {
  const needingTwo = (cards) =>
    scenario('[A]', { A: { display: repeat('red tee', 6) } }).arrange(deckOf(cards));
  expect(needingTwo(2).nextClock().board).toMatchObject({ turn: 2, roomsLeft: 0 });
  const short = needingTwo(1).playTo('ended');
  expect([short.board.ending, short.teamWon]).toEqual(['deckOut', false]);
});

test('V-77 Net and trap draws from an empty deck do nothing', () => {
  const game = scenario('[red net A]-', { events: [{ ...QUIET, trapMark: true }] }).arrange(
    deckOf(1),
  );
  expect(game.send(A, 'activate').hero(A).netCards).toHaveLength(1);
  expect(game.refusal(A, 'activate')).toBe('deckEmpty');
  expect(game.nextClock().facts('trapLaid')).toEqual([]);
});

test('V-78 at the end every wound is revealed, and an infected carrier still wins', () => {
  const game = scenario('[start A B antidote]', {
    ...OPEN,
    A: { wounds: [INFECTED] },
    B: { wounds: [{ faceUp: false }] },
  });
  game.send(A, 'takeAntidote').send(A, 'leave').endClock();
  expect(game.board.heroes.map(({ wounds }) => wounds[0].infected)).toEqual([true, false]);
  expect(game.teamWon).toBe(true);
});
