import { expect, test } from 'vitest';
import { liesAbout } from '#shared/games/virus/clues/claims.ts';
import { spyVictory } from '#shared/games/virus/turn/victory.ts';
import { repeat } from '#shared/lists.ts';
import { A, B, C, scenario } from '../support/scenario.ts';
import { CLUE, claim, share, withdraw } from '../support/spy.ts';

const { DEAD_END, EAST, EMPTY, WEST, WINGS } = CLUE;
const INFECTED = { wounds: [{ faceUp: false, infected: true }] };
const NO_SPY = { roles: repeat('loyal', 3) };

/** A is the spy. All stand at the open way out, with the antidote at their feet. */
const atTheDoor = (settings) =>
  scenario('[start A B C antidote]-[gas]', {
    roles: ['spy', 'loyal', 'loyal'],
    board: { wayOpen: true },
    ...settings,
  });

const FATES = {
  stays: [{}, () => {}],
  leaves: [{}, (game, seat) => game.send(seat, 'leave')],
  dies: [{ wounds: 7 }, (game, seat) => game.move(seat, 'east')],
};

/** The last turn, played out. Each hero `stays`, `leaves` or `dies`, maybe `infected` or `carrying`. */
function lastTurn(fates, settings) {
  const heroes = fates.split(', ').map((fate) => fate.split(' '));
  const [A, B, C] = heroes.map(([fate, ...how]) =>
    how.includes('infected') ? INFECTED : FATES[fate][0],
  );
  const game = atTheDoor({ turn: 9, A, B, C, ...settings });
  for (const [seat, [fate, ...how]] of heroes.entries()) {
    if (how.includes('carrying')) game.send(seat, 'takeAntidote');
    FATES[fate][1](game, seat);
  }
  return game.playTo('ended');
}

function expectWinner(game, winner, seats) {
  expect(game.facts('ended')).toMatchObject([{ winner }]);
  expect(game.outcome).toEqual({ winners: seats });
  expect(game.teamWon).toBe(winner === 'heroes');
}

test.each([
  ['leaves, stays, stays', 'antidoteInside'],
  ['leaves, leaves, leaves', 'antidoteInside'],
  ['leaves, stays carrying, leaves', 'antidoteInside'],
  ['leaves, dies carrying, dies', 'antidoteInside'],
  ['leaves carrying, stays, stays', 'leftAlone'],
  ['leaves carrying, dies, stays', 'leftAlone'],
  ['leaves carrying infected, stays, stays', 'leftAlone'],
  ['leaves carrying, leaves infected, leaves infected', 'othersInfected'],
  ['leaves carrying, leaves infected, stays', 'othersInfected'],
  ['leaves carrying infected, dies, leaves infected', 'othersInfected'],
])('V-76 the spy alone wins when spy and heroes end: %s', (fates, victory) => {
  const game = lastTurn(fates);
  expectWinner(game, 'spy', [A]);
  expect(spyVictory(game.board)).toBe(victory);
});

test.each([
  'leaves, leaves carrying, stays',
  'leaves, leaves carrying infected, dies',
  'stays, leaves carrying, stays',
  'dies, stays, leaves carrying',
  'leaves carrying, leaves, stays',
  'leaves carrying, leaves infected, leaves',
])('V-76 V-78 all but the spy win when spy and heroes end: %s', (fates) => {
  expectWinner(lastTurn(fates), 'heroes', [B, C]);
});

test.each([
  'leaves infected, stays, stays',
  'stays, stays, stays',
  'stays carrying, leaves, leaves',
  'dies, leaves, stays',
])('V-76 V-78 nobody wins when spy and heroes end: %s', (fates) => {
  expectWinner(lastTurn(fates), 'nobody', []);
});

test('V-76 V-78 with no spy dealt, all win or lose together', () => {
  expectWinner(lastTurn('leaves carrying, dies, stays', NO_SPY), 'heroes', [A, B, C]);
  expectWinner(lastTurn('leaves, stays, stays', NO_SPY), 'nobody', []);
});

test('V-76 V-47 a face-up wound does not infect the spy, and the last turn’s bleeding can', () => {
  const wounded = (wound, wounds) => ({ A: { wounds: [wound] }, wounds });
  expectWinner(lastTurn('leaves, stays, stays', wounded({ infected: true })), 'spy', [A]);
  const bleeding = wounded({ faceUp: false, deep: true }, ['infected']);
  expectWinner(lastTurn('leaves, stays, stays', bleeding), 'nobody', []);
});

test('V-76 V-29 what counts is who carries the antidote out, not who took it', () => {
  const game = atTheDoor({ turn: 9 }).send(B, 'takeAntidote');
  game.send(B, { type: 'give', to: A, gift: 'antidote', count: 1 }).send(A, 'leave');
  expectWinner(game.endClock(), 'spy', [A]);
});

test.each([
  ['the spy', {}, [B, C]],
  ['a hero, with no spy dealt', NO_SPY, [A, B, C]],
])('V-76 V-77 the game goes on when %s has left with the antidote', (_, settings, winners) => {
  const game = atTheDoor(settings).send(A, 'takeAntidote').send(A, 'leave').nextClock();
  expect(game.send(B, 'leave').nextClock().board.turn).toBe(3);
  expect(game.send(C, 'leave').board.ending).toBe('escaped');
  expectWinner(game, 'heroes', winners);
});

test.each([
  ['the spy has the antidote out', A, true, 'escaped', 'spy', [A]],
  ['a hero has the antidote out', B, true, 'escaped', 'heroes', [B, C]],
  ['the spy has left without it', A, false, 'deckOut', 'spy', [A]],
])('V-76 V-77 the deck runs out when %s', (_, seat, carrying, ending, winner, winners) => {
  const game = atTheDoor({ C: { display: [] } }).arrange(({ vault }) => {
    vault.roomDeck.length = 1;
  });
  if (carrying) game.send(seat, 'takeAntidote');
  expect(game.send(seat, 'leave').playTo('ended').board).toMatchObject({ turn: 1, ending });
  expectWinner(game, winner, winners);
});

test('V-73 V-78 the ending shows every hidden clue, and every lie ever told of it', () => {
  const game = atTheDoor({ turn: 9, A: { hidden: [EAST, EMPTY] }, B: { hidden: [WEST, WINGS] } });
  for (const clue of [WEST, EAST, DEAD_END, WEST]) game.send(A, claim(0, clue));
  game.send(A, withdraw(0)).send(A, claim(1, WINGS)).send(A, share(1)).send(A, 'leave');
  game.send(B, claim(2, WEST));
  expect(game.board.hiddenClues.map(liesAbout)).toEqual([[], [WINGS], [], []]);
  const cards = game.endClock().board.hiddenClues;
  expect(cards.map(({ clue }) => clue)).toEqual([EAST, EMPTY, WEST, WINGS]);
  expect(cards.map(liesAbout)).toEqual([[WEST, DEAD_END], [WINGS], [], []]);
});
