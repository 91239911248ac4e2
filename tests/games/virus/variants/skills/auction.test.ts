import { expect, test } from 'vitest';
import { SKILL_NAMES } from '#shared/games/virus/content/skills.ts';
import { cubesUnbid } from '#shared/games/virus/variants/auction.ts';
import { A, B, C, TestGame } from '../../support/scenario.ts';
import { offered, SEEDS } from '../../support/variants.ts';

const PASS = undefined;
const auction = (heroes, lead = A) =>
  SEEDS.map((seed) => TestGame.start(heroes, { skills: 'auction' }, seed)).find(
    ({ board }) => board.lead === lead,
  );
const unbid = ({ board }) => board.heroes.map((hero) => cubesUnbid(board, hero));

/** Whoever is asked bids on each of these in turn. */
function bidding(game, ...skills) {
  for (const skill of skills) game.answer(game.awaited[0][0], { skill });
  return game;
}

test('VV-27 all cards are laid out, and heroes pass or bid in turns from the Lead', () => {
  const game = auction(3, B);
  expect(offered(game, 'skill', B)).toEqual([PASS, ...SKILL_NAMES]);
  const asked = ['tough', PASS, PASS].map((skill) => bidding(game, skill).awaited);
  expect(asked).toEqual([C, A, B].map((seat) => [[seat, 'bid']]));
});

test('VV-27 a bid is one more than the card holds, and the outbid cubes go back', () => {
  const game = auction(2);
  const left = ['tough', 'tough', 'tough'].map((skill) => unbid(bidding(game, skill)));
  expect(left).toEqual([
    [9, 10],
    [10, 8],
    [7, 10],
  ]);
});

test('VV-27 nobody outbids themselves, or bids cubes that they lack or have bid elsewhere', () => {
  const game = bidding(auction(2), 'gunsmith', PASS);
  expect(offered(game, 'skill')).not.toContain('gunsmith');
  bidding(game, 'sniper', ...Array(7).fill('tough'));
  expect(offered(game, 'skill')).toContain('tough');
  bidding(game, 'armourer', PASS);
  expect([unbid(game), offered(game, 'skill').includes('tough')]).toEqual([[7, 3], false]);
});

test('VV-27 a hero who passed may bid again, and it ends only when all pass in a row', () => {
  const game = bidding(auction(3), PASS, PASS, 'tough', 'tough', PASS, PASS);
  expect(game.awaited).toEqual([[A, 'bid']]);
  expect(bidding(game, PASS).awaited).toEqual([[A, 'openingMinion']]);
});

test('VV-27 each takes the cards they hold, and the cubes bid go to their spent pile', () => {
  const game = bidding(auction(2), 'tough', 'tough', 'gunsmith', 'armourer', PASS, PASS);
  expect(game.board.heroes).toMatchObject([
    { skills: ['gunsmith'], stock: { cube: 9 }, spentPile: 7, hitPoints: 8 },
    { skills: ['tough', 'armourer'], stock: { cube: 7 }, spentPile: 9, hitPoints: 10 },
  ]);
  expect(game.board.skillOffers).toEqual([]);
  game.playTo('realTime').arrange(({ board }) => Object.assign(board, { creatures: {} }));
  expect(game.playTo('shop').playTo('event').hero(A).stock.bullet).toBe(12);
});
