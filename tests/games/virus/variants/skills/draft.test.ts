import { expect, test } from 'vitest';
import { distinct } from '#shared/lists.ts';
import { TestGame } from '../../support/scenario.ts';
import { offered, SEEDS } from '../../support/variants.ts';

const drafting = (heroes, seed) => TestGame.start(heroes, { skills: 'draft' }, seed);
const laidOut = ({ board }) => board.skillOffers.map(({ skill }) => skill);

test.each([
  [1, 3],
  [2, 5],
  [4, 9],
])('VV-26 for %i heroes %i different cards are laid out, at random', (heroes, cards) => {
  const [one, other] = SEEDS.map((seed) => laidOut(drafting(heroes, seed)));
  expect([one.length, distinct(one).length]).toEqual([cards, cards]);
  expect(one).not.toEqual(other);
});

test('VV-26 heroes take one each from the Lead clockwise, then one each in reverse', () => {
  const game = SEEDS.map((seed) => drafting(3, seed)).find(({ board }) => board.lead === 1);
  const cards = laidOut(game);
  for (const [at, seat] of [1, 2, 0, 0, 2, 1].entries()) {
    expect(game.awaited).toEqual([[seat, 'draftSkill']]);
    expect(offered(game, 'skill', seat)).toEqual(cards.slice(at));
    game.answer(seat, { skill: cards[at] });
  }
  expect(game.board.heroes.map(({ skills }) => skills)).toEqual([
    [cards[2], cards[3]],
    [cards[0], cards[5]],
    [cards[1], cards[4]],
  ]);
});

test('VV-26 the draft is free, comes before the creatures, and the card left over is put away', () => {
  const game = drafting(2).playTo('openingMinion');
  expect(game.board.heroes.map(({ skills, stock }) => [skills.length, stock.cube])).toEqual([
    [2, 10],
    [2, 10],
  ]);
  expect([laidOut(game), game.board.creatures]).toEqual([[], {}]);
});
