import { expect, it } from 'vitest';
import { marksAt, marksNeeded } from '#shared/games/virus/clues/labs.ts';
import { TRAINING_EXIT, TRAINING_LAB_SITE } from '#shared/games/virus/content/training.ts';
import { waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { range } from '#shared/lists.ts';
import { A, B, NO_PURCHASE, TestGame } from '../support/scenario.ts';

const start = (heroes = 1) => TestGame.start(heroes, { training: true, level: 3, spy: true });
const cells = ({ board }) => Object.values(board.creatures).map(({ cell }) => cell);

function atExit(heroes = 1) {
  const game = start(heroes).playTo('realTime');
  game.move(A, 'north').explore(A, 'north').explore(A, 'north').move(A, 'north');
  if (heroes > 1) game.move(B, 'north', 'north', 'north', 'north');
  return game;
}

const stepTwo = () => atExit().send(A, 'activate').endClock().nextClock();
const killDogs = (game) =>
  game
    .move(A, 'east')
    .fight(A, { cube: 2, bullet: 3 })
    .spend(A, { kills: game.ids('dog') });
const stepThree = () => killDogs(stepTwo()).endClock().nextClock();
const waysToFinish = (game) => waysToExplore(game.board, game.hero(A), TRAINING_LAB_SITE);

it.each(range(4).map((index) => index + 1))(
  'VV-28 sets up its fixed level 2 lab for %i',
  (heroes) => {
    const game = start(heroes);
    const { board } = game;
    expect(board).toMatchObject({
      level: 2,
      spyMode: false,
      exits: [TRAINING_EXIT],
      phase: 'ready',
    });
    for (const figure of ['dog', 'blooder', 'tricker', 'zombie'])
      expect(game.ids(figure)).toHaveLength(2);
    expect(cells(game)).toHaveLength(8);
    expect(new Set(cells(game)).size).toBe(4);
    expect(Math.min(...cells(game).map((cell) => gridDistance(cell, START)))).toBeGreaterThan(1);
    expect(Object.keys(board.labs).map((point) => marksAt(board, point).length)).toEqual([
      marksNeeded(board) - 1,
    ]);
  },
);

it('VV-28 step 1 needs everyone on Exit A, and has no events, moves or breeding', () => {
  const game = atExit(2).send(A, 'activate');
  expect(game.board.wayOpen).toBe(false);
  const unpassed = game.copy().endClock().nextClock();
  expect(unpassed.board).toMatchObject({ turn: 2, training: { step: 1 } });
  expect(unpassed.board.event).toBeUndefined();
  expect(cells(unpassed)).toEqual(cells(game));

  game.send(B, 'activate');
  expect(game.board).toMatchObject({ wayOpen: true, training: { step: 1, passed: true } });
});

it('VV-28 a fight before step 2 does not pass it, and the Lab’s last cell takes no other card', () => {
  const early = killDogs(atExit().send(A, 'activate')).endClock().nextClock();
  expect(early.board.training).toMatchObject({ step: 2, passed: false });
  early.move(A, 'west', 'west');
  const cross = early.hero(A).display.find(({ shape }) => shape === 'cross');
  expect(early.refusal(A, early.exploring(A, 'west', { card: cross.id }))).toBe('keptForLab');
});

it('VV-28 step 2 is passed by a spent round, and creatures move but do not breed', () => {
  const game = stepTwo().move(A, 'east').fight(A, { cube: 2, bullet: 3 });
  expect(game.board.training).toMatchObject({ step: 2, passed: false });
  game.spend(A, { kills: game.ids('dog') });
  expect(game.board.training.passed).toBe(true);
  game.endClock().nextClock();
  expect(game.facts('groupMoved')).toHaveLength(2);
  expect(game.facts('creaturePlaced', 'eventKept')).toEqual([]);
});

it('VV-28 a new step heals every wound and fills the stock', () => {
  const game = stepTwo().move(A, 'east').fight(A, { cube: 9, bullet: 6 }).spend(A).endClock();
  expect(game.wounds(A)).not.toEqual([]);
  expect(game.nextClock().hero(A)).toMatchObject({ wounds: [], stock: { cube: 12, bullet: 10 } });
});

it('VV-28 step 2 needs a different room for each hero', () => {
  const game = atExit(2).send(A, 'activate').send(B, 'activate').endClock().nextClock();
  game.move(A, 'east').fight(A, { cube: 1 }).spend(A);
  const sameRoom = game.copy().move(B, 'east').fight(B, { cube: 1 }).spend(B);
  expect(sameRoom.board.training.passed).toBe(false);
  game.move(B, 'north', 'north', 'east').fight(B, { cube: 1 }).spend(B);
  expect(game.board.training.passed).toBe(true);
});

it('VV-28 step 3 deals the Lab’s last card again if it is wasted', () => {
  const game = stepThree().move(A, 'west', 'west');
  const [{ card }] = waysToFinish(game);
  game
    .endClock()
    .playTo('shop')
    .send(A, { ...NO_PURCHASE, flips: [card] });
  expect(game.nextClock().hero(A).flipped).toEqual([card]);
  expect(waysToFinish(game)).not.toEqual([]);
});

it('VV-28 any one clue puts the antidote in A, then creatures breed and events are on', () => {
  const game = stepThree().move(A, 'west', 'west');
  game.send(A, waysToFinish(game)[0]).answer(A);
  expect(game.board).toMatchObject({
    antidote: { cell: TRAINING_EXIT },
    training: { step: 3, passed: true },
  });
  expect(game.board.event).toBeUndefined();
  game.endClock().nextClock();
  expect(game.facts('creaturePlaced')).not.toEqual([]);
  expect(game.board).toMatchObject({ training: { step: 4 }, event: { tone: 'good' } });
});
