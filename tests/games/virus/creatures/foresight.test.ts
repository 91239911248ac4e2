import { expect, it } from 'vitest';
import { sitesFor } from '#shared/games/virus/clues/clues.ts';
import { labOpenings } from '#shared/games/virus/clues/labs.ts';
import { gainsOf } from '#shared/games/virus/economy/gains.ts';
import { afterStep } from '#shared/games/virus/heroes/predicted-step.ts';
import { waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { A, scenario } from '../support/scenario.ts';

const [WEST_OF_START, NEXT_TO_RED, TWO_OPENINGS] = [13, 23, 3];

it('a predicted step is the step that the server makes, for every card and way', () => {
  const display = ['red tee', 'blue bend', 'green cross', 'yellow deadEnd'];
  const game = scenario('[start]-[red A cube]-', { A: { display } });
  const steps = [game.step(A, 'west'), ...waysToExplore(game.board, game.hero(A), '2,0')];
  expect(steps).toHaveLength(8);
  for (const step of steps) {
    expect(afterStep(game.board, game.hero(A), step)).toEqual(game.copy().send(A, step).board);
  }
});

it('V-68 the cells are known in which a Lab corner would complete a Lab', () => {
  const map = (heroes) => `[start ${heroes}]-[red northEast]-[red]`;
  expect(labOpenings(scenario(map('A')).board)).toEqual([
    { cell: '1,1', corner: 'southEast' },
    { cell: '2,1', corner: 'southWest' },
  ]);
  expect(labOpenings(scenario(map('A B')).board)).toEqual([]);
});

it('V-70 with no room to match, the cells and the cards that would are known', () => {
  const clues = [WEST_OF_START, NEXT_TO_RED, TWO_OPENINGS];
  const game = scenario('-[red A]-[start]-[red]-', {
    board: { clues },
    A: { display: ['blue cross', 'blue straight'] },
  });
  expect(sitesFor(game.board, clues)).toEqual(['-2,0']);
  const ways = waysToExplore(game.board, game.hero(A), '-2,0');
  const finds = ways.map((way) => gainsOf(game.board, game.hero(A), way).findsAntidote);
  expect(finds).toEqual([false, true]);
  expect(ways.map((way) => game.copy().send(A, way).board.antidote.cell !== undefined)).toEqual(
    finds,
  );
});
