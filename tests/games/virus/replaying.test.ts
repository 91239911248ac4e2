import { expect, test } from 'vitest';
import { figureOf } from '#shared/games/virus/heroes/figures.ts';
import { openBoard } from '#shared/games/virus/views.ts';
import { A, B, scenario } from './support/scenario.ts';
import { CLUE } from './support/spy.ts';

test('a hero’s figures count that hero’s own deeds', () => {
  const game = scenario('[A B]-[red]-[blue]')
    .send(A, { type: 'move', to: '2,1' })
    .send(A, { type: 'move', to: '3,1' })
    .send(B, { type: 'move', to: '2,1' })
    .send(B, 'search');
  const { facts } = game.seenBy(undefined);
  const figures = (seat) => ['steps', 'searches', 'kills'].map((one) => figureOf(facts, seat, one));
  expect([figures(A), figures(B)]).toEqual([
    [2, 0, 0],
    [1, 1, 0],
  ]);
});

test('with all secrets, a replay shows roles, infection and hidden clues in mid-game', () => {
  const game = scenario('[A B]', {
    roles: ['loyal', 'spy'],
    A: { wounds: [{ faceUp: false, infected: true }] },
    B: { hidden: [{ clue: CLUE.EAST, claim: CLUE.WEST }] },
  });
  const secretsOn = ({ heroes, hiddenClues }) => [
    heroes[B].role,
    heroes[A].wounds[0].infected,
    hiddenClues[0].clue,
  ];
  expect(secretsOn(openBoard(game))).toEqual(['spy', true, CLUE.EAST]);
  expect(secretsOn(game.board)).toEqual([undefined, undefined, undefined]);
});
