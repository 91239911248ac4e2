import { expect, test } from 'vitest';
import { SKILL_NAMES, SKILLS } from '#shared/games/virus/content/skills.ts';
import { distinct } from '#shared/lists.ts';
import { A, B, scenario } from '../../support/scenario.ts';

const fact = (game, type, seat) => game.facts(type).find((one) => one.seat === seat);
const nextTurn = (read) => (game, seat) => read(game.nextClock().hero(seat));
const woundsMoving = (game, seat) => game.move(seat, 'east', 'east').wounds(seat).length;

function entriesSurvived(game, seat) {
  let entries = 0;
  while (game.move(seat, 'east').hero(seat).status === 'inside') {
    entries += 1;
    game.move(seat, 'west');
  }
  return entries;
}

function shotSuccesses(game, seat) {
  game.throw(seat, { type: 'shoot', at: '4,1', loadout: { cube: 4, bullet: 4 } });
  return fact(game.spend(seat), 'spent', seat).successes;
}

function owedBy(game, seat) {
  game.playTo('breed');
  while (game.prompt(seat)?.kind !== 'breed') game.answer(game.awaited[0][0]);
  return game.prompt(seat).about.colours.length;
}

const NESTS = '[A B] [red cube cubeB] [red cube cubeB] [red cube cubeB]';

/** For each skill: a map, what both heroes hold, a measure, and its value with and without it. */
const TRIALS = {
  marathoner: ['[A B]', { cube: 0 }, nextTurn(({ stock }) => stock.cube), 4, 3],
  archivist: ['[A B]', {}, nextTurn(({ display }) => display.length), 10, 8],
  tough: ['[A B]-[gas]', { wounds: 6 }, entriesSurvived, 3, 1],
  marksman: ['[A B]-[ ]-[ ]-[zombie]', {}, shotSuccesses, 12, 4],
  sniper: ['[A B]-[ ]-[ ]-[zombie]', {}, shotSuccesses, 12, 4],
  sapper: ['[A B]', {}, nextTurn(({ stock }) => stock.explosive), 1, 0],
  escapeArtist: ['[A B]-[dog]-[ ]', {}, woundsMoving, 1, 2],
  lightStep: [NESTS, {}, owedBy, 1, 3],
  hazardTraining: ['[A B]-[gas]-[laser]', {}, woundsMoving, 0, 2],
  fieldMedic: [
    '[A B]',
    { wounds: [{ deep: true }] },
    nextTurn(({ wounds }) => wounds.length),
    1,
    2,
  ],
  gunsmith: ['[A B]', {}, nextTurn(({ stock }) => stock.bullet), 12, 10],
  quartermaster: ['[A B]', {}, (game, seat) => fact(game.nextClock(), 'bought', seat).income, 4, 0],
  scavenger: [
    '[red A B]',
    {},
    (game, seat) => game.send(seat, 'search').hero(seat).stock.cube,
    8,
    7,
  ],
  armourer: ['[A B]', {}, nextTurn(({ stock }) => stock.shield), 1, 0],
  coolHead: ['[A B]', { flipped: 3 }, nextTurn(({ flipped }) => flipped.length), 2, 3],
};

test('VV-25 there are 12 skills or more, and no two do the same', () => {
  expect(distinct(SKILL_NAMES, (name) => JSON.stringify(SKILLS[name]))).toHaveLength(
    SKILL_NAMES.length,
  );
  expect(SKILL_NAMES.length).toBeGreaterThanOrEqual(12);
});

test.each(Object.keys(SKILLS))('VV-25 %s helps its own hero, and no other', (skill) => {
  const [map, held, measure, skilled, plain] = TRIALS[skill];
  const game = scenario(map, { A: { ...held, skills: [skill] }, B: held });
  expect([A, B].map((seat) => measure(game.copy(), seat))).toEqual([skilled, plain]);
});

test('VV-25 a skill adds to an event, and two skills add up', () => {
  const skills = ['tough', 'hazardTraining'];
  const game = scenario('[A]-[gas]-[laser]', { event: 'Ruptured Lines', A: { skills } });
  expect([woundsMoving(game, A), game.hero(A).hitPoints]).toEqual([0, 11]);
  const fleeing = { event: 'Grasping Hands', A: { skills: ['escapeArtist'] } };
  expect(woundsMoving(scenario('[A]-[dog]-[ ]', fleeing), A)).toBe(2);
});

test('VV-25 gains come out of the shop, as far as it goes, and only to a hero inside', () => {
  const skills = ['gunsmith'];
  const game = scenario('[start A B]', { A: { skills }, B: { skills }, board: { wayOpen: true } });
  game.arrange(({ board }) => Object.assign(board.shop, { bullet: 1 })).send(A, 'leave');
  expect(game.nextClock().board.heroes.map(({ stock }) => stock.bullet)).toEqual([10, 11]);
  expect(game.board.shop.bullet).toBe(0);
});

test('VV-25 Light Step drops the first creatures in the order red, yellow, blue, green', () => {
  const map = '[A] [green cube] [blue cube] [yellow cube] [red cube]';
  const game = scenario(map, { A: { skills: ['lightStep'] } }).endClock();
  expect(game.prompt(A).about).toMatchObject({ colours: ['blue', 'green'], leaders: 0 });
});
