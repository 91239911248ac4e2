import { expect, test } from 'vitest';
import { guessStep } from '#client/games/virus/heroes/prediction.ts';
import { Prediction } from '#client/kit/commands/prediction.ts';
import { A, B, scenario } from '../support/scenario.ts';

const UNANSWERED = new Promise(() => undefined);
const ROW = '[red A]-[blue]-[yellow]-[green B]';
const moveEast = (game) => game.step(A, 'east');

function predicted(board, step, answered = UNANSWERED, prediction = new Prediction()) {
  prediction.keepUntil(answered, guessStep(board, board.heroes[A], step));
  return prediction;
}

test('a step is shown as the server makes it, and is neither made nor shown twice', () => {
  const game = scenario(ROW).forgetFacts();
  const [before, step] = [game.board, moveEast(game)];
  const prediction = predicted(before, step);
  const { heroes, rooms } = game.send(A, step).board;
  expect(heroes[A].cell).toBe(step.to);
  expect(prediction.applyTo(before)).toMatchObject({ heroes, rooms });
  expect(prediction.applyTo(game.board)).toBe(game.board);
  expect(game.facts('moved').map((fact) => prediction.hasShown(fact))).toEqual([true]);
});

test('a team-mate’s step changes nothing of mine, and is news', () => {
  const game = scenario(ROW).forgetFacts();
  const step = moveEast(game);
  const prediction = predicted(game.board, step);
  const theirs = game.step(B, 'west').to;
  game.send(B, { type: 'move', to: theirs });
  expect(prediction.applyTo(game.board).heroes.map(({ cell }) => cell)).toEqual([step.to, theirs]);
  expect(prediction.hasShown(game.facts('moved')[0])).toBe(false);
});

test('steps follow one another, and a refusal takes back all that was built on it', async () => {
  const game = scenario(ROW);
  const [before, refused] = [game.board, Promise.resolve(false)];
  const first = moveEast(game);
  const second = moveEast(game.send(A, first));
  const prediction = predicted(before, first, refused);
  predicted(prediction.applyTo(before), second, UNANSWERED, prediction);
  expect(prediction.applyTo(before).heroes[A].cell).toBe(second.to);
  await refused;
  expect(prediction.applyTo(before)).toBe(before);
});

test.for([
  ['a flight', '[red A zombie]-[blue]'],
  ['a step through a wall', '[red A] [blue]'],
])('%s waits for the server', ([_name, map]) => {
  const game = scenario(map);
  expect(guessStep(game.board, game.board.heroes[A], moveEast(game))).toBeUndefined();
});
