import { expect, test } from 'vitest';
import { routesFor } from '#client/games/zombie-plague/plans/routes.ts';
import { position } from '../support/position.ts';

test('a walk cuts through the car only once the zombie side knows of the keys', () => {
  const costs = (keys) => {
    const { board } = position({ h0: 'O5 east', h1: `H6 north ${keys}` });
    const routes = routesFor(board, board.humans.h0);
    return ['P5', 'Q5'].map((goal) => routes.find(({ square }) => square === goal).cost);
  };
  expect(costs('carKeys')).toEqual([1, 2]);
  expect(costs('carKeys secret')).toEqual([1, 9]);
});
