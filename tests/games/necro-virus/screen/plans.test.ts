import { expect, test } from 'vitest';
import { lineOf } from '#client/games/necro-virus/log/words.ts';
import { plansFor } from '#client/games/necro-virus/plans/plans.ts';
import { prospectAfter } from '#client/games/necro-virus/plans/prospects.ts';
import { labelOf } from '#client/games/necro-virus/plans/words.ts';
import { survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { count, range } from '#shared/lists.ts';
import { position, TestGame } from '../support/game.ts';

const plansAt = (game, tile) => plansFor(game.board, game.hans, game.at(tile));
const labels = (game, tile) =>
  plansAt(game, tile).map((plan) => plan.whyNot ?? labelOf(game.board, game.hans, plan).join(': '));
const shareOf = (happens) => count(range(20), (face) => happens(face + 1)) / 20;

test('a zombie’s tile offers each attack with its odds, and both ways onto it', () => {
  expect(labels(position({ hans: 'A1', zombies: 'B1', depot: { ammo: 2 } }), 'B1')).toEqual([
    'M249 SAW: Kill 60%, down 15% · 2 AP · 2 Ammo · noisy',
    'Aimed M249 SAW: Kill 70%, down 15% · 4 AP · 2 Ammo · noisy',
    'Sneak: 2 AP · 20% seen',
    'Move: 1 AP · 20% seen',
  ]);
});

test('a far tile is headed for, and a tile that cannot be reached says why', () => {
  expect(labels(position({ hans: 'A1' }), 'I1')).toEqual(['Head that way: 4 AP · 35% seen']);
  expect(labels(position({ hans: 'A1 prone' }), 'C1')).toEqual([
    'A prone Survivor can only stand up or attack.',
  ]);
});

test('the chance of being detected, and the zombies that would come, are what the rules then do', () => {
  const game = position({ map: '/..x', hans: 'A1', zombies: 'D1 F3 H1 D3-' });
  const [plan] = plansAt(game, 'C1');
  const { detected, hunters, biters } = prospectAfter(game.board, game.hans, plan);
  const ending = (die) => game.copy().send(plan.action).roll(die).act('rest');
  expect(detected).toBeCloseTo(shareOf((die) => ending(die).hans.detected));
  const hunted = ending(1).toZombies(1);
  expect(
    hunted
      .told('moved')
      .slice(-2)
      .map(({ figure, to }) => [figure, to]),
  ).toEqual(hunters.map(({ zombie, step }) => [zombie.id, step]));
  expect(hunted.told('bit')).toHaveLength(biters);
});

test('in whole games, every plan is worded, and accepted just when it says so', () => {
  let checked = 0;
  for (const mission of ['airdrop', 'turf']) {
    const played = TestGame.start(2, { mission }).playOn((game) => {
      const { board } = game;
      const survivor = board.prompt
        ? undefined
        : survivorsOf(board, board.mover).find(({ done }) => !done);
      for (const tile of survivor
        ? range(169).filter((one) => one % 12 === board.moves % 12)
        : []) {
        for (const plan of plansFor(board, survivor, tile)) {
          expect(labelOf(board, survivor, plan).join()).not.toMatch(/undefined|NaN/);
          expect(game.refusal(plan.action) === undefined).toBe(plan.whyNot === undefined);
          checked += 1;
        }
      }
    });
    for (const fact of played.facts)
      expect(lineOf(fact, String) ?? '').not.toMatch(/undefined|NaN/);
  }
  expect(checked).toBeGreaterThan(1000);
});

test('the chance of being detected counts the roll that the last Survivor has yet to make', () => {
  const game = position({ tina: 'A1', hans: 'E5' }).act(
    'move',
    { path: ['B2', 'C3', 'D4', 'D5'] },
    'tina',
  );
  expect(prospectAfter(game.board, game.hans, plansAt(game, 'D5')[0]).detected).toBeCloseTo(
    0.35 + 0.65 * 0.2,
  );
});
