import { expect, test } from 'vitest';
import { Predictor } from '#client/games/zombie-plague/controls/prediction.ts';
import { Prediction } from '#client/kit/commands/prediction.ts';
import { routesFrom } from '#shared/games/zombie-plague/map/routes.ts';
import { horde, position } from '../support/position.ts';

const UNANSWERED = new Promise(() => undefined);
const move = (figure, ...steps) => ({ type: 'move', figure, steps });

const POSITIONS = {
  'a human by a window': ['h0', () => position({ h0: 'K6 north', z1: 'J6 east' })],
  'a human at the car': ['h0', () => position({ h0: 'N5 east carKeys' })],
  'a rider': ['h0', () => position({ h0: 'P5 east carKeys' })],
  'a human at the cellar door': [
    'h0',
    () => position({ h0: 'D9 north' }, { board: { cellarDoor: 'D9' } }),
  ],
  'a zombie, after another has begun': [
    'z2',
    () =>
      position({ h0: 'K6 north', ...horde(['B14', 'K3'], 'east') }, { turn: 'zombies' }).move(
        'z1',
        'forward',
      ),
  ],
};

test.each(Object.keys(POSITIONS))('every move of %s is shown as the server makes it', (name) => {
  const [id, start] = POSITIONS[name];
  const game = start().forgetFacts();
  const routes = routesFrom(game.board, game.figure(id)).filter(({ cost }) => cost > 0);
  expect(routes.length).toBeGreaterThan(1);
  for (const { steps } of routes) {
    const prediction = new Prediction();
    const predictor = new Predictor(prediction);
    const shown = predictor.show(UNANSWERED, game.board, game.awaited[0], move(id, ...steps));
    const real = game.copy().move(id, ...steps);
    expect(prediction.applyTo(game.board)).toEqual(real.board);
    expect([shown]).toEqual(real.facts('moved'));
    // Between the server's patch and its answer, the move must not be made or shown twice.
    expect(prediction.applyTo(real.board)).toEqual(real.board);
    expect(prediction.hasShown(real.facts('moved')[0])).toBe(true);
  }
});

test('moves follow one another, and a refusal takes back all that was built on it', async () => {
  const { board } = position({ h0: 'H8 north' });
  const prediction = new Prediction();
  const predictor = new Predictor(prediction);
  const refused = Promise.resolve(false);
  predictor.show(refused, board, 0, move('h0', 'forward'));
  predictor.show(UNANSWERED, prediction.applyTo(board), 0, move('h0', 'forward'));
  expect(prediction.applyTo(board).humans.h0).toMatchObject({ square: 'H6', points: 2 });
  await refused;
  expect(prediction.applyTo(board)).toEqual(board);
});

test('an illegal move, and one through a barricade, wait for the server', () => {
  const game = position(
    { h0: 'F9 south', ...horde(['F12', 'F13', 'E13', 'G13']) },
    { turn: 'zombies', board: { barricades: ['F11F12'] } },
  );
  const prediction = new Prediction();
  const predictor = new Predictor(prediction);
  expect(game.moveRefusal('z1', 'forward')).toBeUndefined();
  for (const command of [move('z1', 'forward'), move('h0', 'forward')])
    expect(predictor.show(UNANSWERED, game.board, 1, command)).toBeUndefined();
  expect(prediction.applyTo(game.board)).toEqual(game.board);
});

test('an undo is shown as the server makes it, and frees its points for the next move', () => {
  const real = position({ h0: 'H8 north' });
  const boards = [real.board];
  const prediction = new Prediction();
  const predictor = new Predictor(prediction);
  const undo = { type: 'undo' };
  for (const command of [move('h0', 'left'), move('h0', 'left'), undo, undo, move('h0', 'right')]) {
    predictor.show(UNANSWERED, prediction.applyTo(boards[0]), 0, command);
    boards.push(real.send(command).board);
    // However far the server's patches have come.
    for (const board of boards) expect(prediction.applyTo(board)).toEqual(real.board);
  }
  expect(prediction.isBehind.value).toBe(false);
});

test('nothing is guessed behind a deed that is unanswered, or from before a reload', async () => {
  const game = position({ h0: 'H6 north' }).move('h0', 'forward');
  const prediction = new Prediction();
  const predictor = new Predictor(prediction);
  const answered = Promise.resolve(true);
  predictor.show(answered, game.board, 0, { type: 'undo' });
  predictor.show(answered, game.board, 0, move('h0', 'left'));
  expect(prediction.applyTo(game.board)).toEqual(game.board);
  expect(prediction.isBehind.value).toBe(true);
  await answered;
  expect(prediction.isBehind.value).toBe(false);
});
