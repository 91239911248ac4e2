import { expect, test } from 'vitest';
import { isDeckLow } from '#shared/games/virus/turn/deck.ts';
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

test('V-77 the game ends at once when a refill takes the last card', () => {
  const needingTwo = (cards) =>
    scenario('[A]', { A: { display: repeat('red tee', 6) } }).arrange(deckOf(cards));
  expect(needingTwo(3).nextClock().board).toMatchObject({ turn: 2, roomsLeft: 1 });
  for (const cards of [1, 2]) {
    const game = needingTwo(cards).playTo('ended');
    expect([game.board.ending, game.board.turn, game.teamWon]).toEqual(['deckOut', 1, false]);
  }
});

test('V-77 so it does when a trap takes it', () => {
  const game = scenario('[A]-', { events: [{ ...QUIET, trapMark: true }] }).arrange(deckOf(1));
  expect(game.playTo('ended').board).toMatchObject({ ending: 'deckOut', turn: 2 });
  expect(game.facts('trapLaid')).toHaveLength(1);
});

test('V-77 so it does under the clock, and the wounds due in that turn are still dealt', () => {
  const game = scenario('[red net A] [B dog]', { A: { adrenaline: 1, wounds: [{ deep: true }] } });
  game.arrange(deckOf(2)).send(A, 'useAdrenaline').send(A, 'activate');
  expect(game.board.ending).toBe('deckOut');
  expect([game.wounds(A).slice(1), game.wounds(B)]).toEqual([['adrenaline', 'bleeding'], []]);
});

test('V-77 V-78 a team whose antidote is out has won, though the deck then runs out', () => {
  const game = scenario('[start A antidote] [red net B]', OPEN).arrange(deckOf(1));
  expect(game.send(A, 'takeAntidote').send(A, 'leave').send(B, 'activate').teamWon).toBe(true);
});

test('V-77 the deck counts as low once a display each would empty it, in the last turn too', () => {
  const isLow = (cards, turn) =>
    isDeckLow(scenario('[A B]', { turn }).arrange(deckOf(cards)).board);
  expect([isLow(17, 1), isLow(16, 1), isLow(16, 9)]).toEqual([false, true, true]);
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

test('V-77 a throw that is open when the deck runs out gets its suggested outcome', () => {
  const game = scenario('[red net A] [B dog]').arrange(deckOf(1)).fight(B, { cube: 2, bullet: 3 });
  expect(game.send(A, 'activate').expectMap('[A] [B]').board.ending).toBe('deckOut');
});

test('V-77 VV-2 no extra creatures come once the deck has run out', () => {
  const game = scenario('[red net A]-[blue cube]', { noRealTime: true }).arrange(({ vault }) => {
    vault.roomDeck.length = 1;
    vault.eventDeck[vault.eventDeck.length - 2] = { ...QUIET, number: 10 };
  });
  expect([game.send(A, 'activate').board.ending, game.facts('reinforced')]).toEqual([
    'deckOut',
    [],
  ]);
});
