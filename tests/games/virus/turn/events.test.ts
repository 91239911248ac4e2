import { expect, test } from 'vitest';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { range } from '#shared/lists.ts';
import { RETIRED_EVENTS } from '../support/retired-cards.ts';
import { A, afterClock, eventNamed, NO_PURCHASE, position, scenario } from '../support/scenario.ts';

const sensed = (game) => game.facts('groupMoved').map(({ sense }) => sense);
const line = (rooms) => '-[ ]'.repeat(rooms - 1);
const shot = { type: 'shoot', at: '2,1', loadout: { cube: 1, bullet: 9 } };

/** The fewest successes that pay for an outcome. */
function leastFor(map, outcome, settings) {
  return range(10).find((bullet) => {
    const game = scenario(map, settings).fight(A, { cube: 1, bullet });
    return !game.refusal(A, { type: 'spend', kills: [], dodges: [], ...outcome });
  });
}

/** How many of a good an income of 30 pays for. */
function affordable(good, settings) {
  const game = afterClock('[A B C D]', settings);
  const buy = (many) => ({ ...NO_PURCHASE, majorAdvantages: 2, basket: { [good]: many } });
  return range(20).findLast((many) => !game.refusal(A, buy(many)));
}

/** The greatest distance from which a zombie comes for what lies round a corner, north of Start. */
function farthestSensed(lure, settings) {
  const map = (rooms) => `${lure}\n |\n[start]${line(rooms - 1)}-[zombie]`;
  const comes = (rooms) => sensed(afterClock(map(rooms), settings)).length > 0;
  return [2, 4, 5, 8, 9].findLast(comes) ?? 0;
}

/** How many stand in a room once the event is kept, with the minions that it brings. */
function minionsIn(cell, map, { event, ...settings }) {
  const events = event ? [{ ...eventNamed(event), trapMark: false }] : [];
  return groupIn(scenario(map, { turn: 2, events, ...settings }).board, cell).length;
}

/** For each effect, something in play that it changes, and what that is without an event. */
const PROBES = {
  cubes: [10, (settings) => scenario('[A]', settings).hero(A).stock.cube],
  bullets: [10, (settings) => scenario('[A]', settings).hero(A).stock.bullet],
  ...Object.fromEntries(
    Object.entries({
      doors: 'door',
      breaches: 'breach',
      explosives: 'explosive',
      clovers: 'clover',
      barriers: 'barrier',
      bars: 'bar',
    }).map(([effect, good]) => [
      effect,
      [0, (settings) => scenario('[A]', settings).hero(A).stock[good]],
    ]),
  ),
  ambush: [0, (settings) => minionsIn('1,1', '[A] [exit] [exit]', settings)],
  guards: [0, (settings) => minionsIn('2,1', '[A] [exit] [exit]', settings)],
  seconds: [
    40,
    (settings) => {
      const { board } = scenario('[A]', settings);
      return (board.clockEndsAt - board.clockStartsAt) / 1000;
    },
  ],
  searchCost: [
    3,
    (settings) => scenario('[red A]', settings).send(A, 'search').board.rooms['1,1'].cubes[A],
  ],
  stationsOff: [
    0,
    (settings) =>
      Number(scenario('[red ammo A]', settings).refusal(A, 'activate') === 'stationOff'),
  ],
  trapHarm: [
    1,
    (settings) => scenario('[laser A]-[gas]', settings).move(A, 'east').wounds(A).length / 2,
  ],
  successesPerDamage: [3, (settings) => leastFor('[A zombie]', { kills: ['c1'] }, settings) / 2],
  dodgeCost: [1, (settings) => leastFor('[A zombie]', { dodges: ['c1'] }, settings)],
  creatureDamage: [
    1,
    (settings) =>
      scenario('[A 2dog]', settings).fight(A, { cube: 1 }).spend(A).wounds(A).length / 2,
  ],
  finalAttackDamage: [1, (settings) => afterClock('[A 2dog]', settings).wounds(A).length / 2],
  flightWounds: [
    1,
    (settings) =>
      scenario('[A dog]-[ ]', { ...settings, A: { shield: 2 } })
        .move(A, 'east')
        .wounds(A).length,
  ],
  shotPenalty: [
    2,
    (settings) => {
      const { board } = scenario('[A]-[dog]', settings).throw(A, shot);
      return 9 - successesOf(board, board.rounds[1]);
    },
  ],
  darkness: [
    0,
    (settings) => {
      const game = scenario('[A]-[dog]', settings);
      const blind = game.refusal(A, shot) === 'darkness';
      return (Number(blind) + Number(sensed(game.endClock())[0] === 'smell')) / 2;
    },
  ],
  smellRange: [4, (settings) => farthestSensed('[A]', settings)],
  hearingRange: [4, (settings) => farthestSensed('[cube] [A]', settings)],
  creatureSteps: [
    1,
    (settings) => sensed(afterClock(`[A]${line(5)}-[zombie]`, settings).playTo('shop')).length,
  ],
  creaturesFrozen: [0, (settings) => 1 - sensed(afterClock('[A]-[zombie]', settings)).length],
  owedPerLeader: [
    4,
    (settings) => 4 / afterClock(`[A]${' [red cube]'.repeat(4)}`, settings).prompt(A).about.leaders,
  ],
  noBreeding: [
    0,
    (settings) =>
      1 - afterClock('[A] [red cube]', settings).playTo('shop').facts('creaturePlaced').length,
  ],
  explorePoints: [
    1,
    (settings) =>
      scenario('[A]-', settings).explore(A, 'east').playTo('event').facts('bought')[0].income,
  ],
  incomeCap: [
    30,
    (settings) =>
      afterClock('[A]', settings)
        .send(A, { ...NO_PURCHASE, majorAdvantages: 2 })
        .facts('bought')[0].income,
  ],
  bulletPrice: [2, (settings) => Math.floor(30 / affordable('bullet', settings))],
  tokenPrice: [5, (settings) => 30 / affordable('shield', settings)],
  recoveredCubes: [
    3,
    (settings) => scenario('[A]', settings).playTo('event').facts('recovered')[0].cubes,
  ],
};

test.each(Object.entries(PROBES))(
  'without an event, the probe of %s finds the rule’s own number',
  (_, [plain, probe]) => {
    expect(probe({ turn: 2 })).toBe(plain);
  },
);

test.each([...EVENTS, ...RETIRED_EVENTS])(
  'V-13 $name adds $effects to the rules',
  ({ name, effects }) => {
    const found = Object.keys(effects).map((effect) => {
      const [plain, probe] = PROBES[effect];
      return [effect, probe({ event: name }) - plain];
    });
    expect(Object.fromEntries(found)).toEqual(effects);
    expect(found).not.toEqual([]);
  },
);

test('Lockdown leaves the Exits working', () => {
  expect(scenario('[exit A]', { event: 'Lockdown' }).send(A, 'activate').board.wayOpen).toBe(true);
});

test('a laser kills what its damage is enough for, under either event that changes it', () => {
  scenario('[A] [laser dog zombie]', { event: 'Ruptured Lines' }).expectMap('[A] [ ]');
  scenario('[A] [laser dog zombie]', { event: 'Backup Generator' }).expectMap('[A] [dog zombie]');
});

test('Last Gasp leaves the counter-attack as it is', () => {
  const game = scenario('[A dog]', { event: 'Last Gasp' }).fight(A, { cube: 1 }).spend(A);
  expect(game.wounds(A)).toHaveLength(1);
});

test('an event gives and takes no more than there is', () => {
  const hero = (event, stock) => scenario('[A]', { event, A: stock }).hero(A);
  expect(hero('Exhaustion', { cube: 0 })).toMatchObject({ stock: { cube: 0 }, spentPile: 16 });
  expect(hero('Stimulant Leak', { cube: 15 })).toMatchObject({ stock: { cube: 16 }, spentPile: 0 });
});

test('guards come for every hero: to each Exit, then to the antidote, then to Start', () => {
  const guarded = (map, board) =>
    ['0,0', '1,0', '2,0', '3,0'].map((cell) => minionsIn(cell, map, { event: 'Power Dip', board }));
  const [lab, open] = ['[start] [exit] [exit] [red antidote] [A B]', { wayOpen: true }];
  expect(guarded(lab, {})).toEqual([0, 2, 2, 0]);
  expect(guarded(lab, open)).toEqual([0, 0, 0, 2]);
  expect(guarded(lab.replace('antidote', ''), open)).toEqual([2, 0, 0, 0]);
});

test('an ambush comes to every hero, as far as the room has space', () => {
  const ambushed = (cell) => minionsIn(cell, '[A B] [C 5dog]', { event: 'Thick Hides' });
  expect([ambushed('1,1'), ambushed('2,1')]).toEqual([4, 6]);
});

test('bars are found only for a barrier that the hero holds', () => {
  const game = position('[A]', { event: 'Supply Drop' }).arrange(({ board }) => {
    board.shop.barrier = 0;
  });
  expect(game.playTo('realTime').hero(A).stock).toMatchObject({ barrier: 0, bar: 0 });
});

test('VV-16 no guard comes to a room where the Child is alone', () => {
  const settings = { event: 'The Nest', saveTheChild: true };
  expect(
    ['1,0', '2,0'].map((cell) => minionsIn(cell, '[start A] [exit child] [exit]', settings)),
  ).toEqual([0, 2]);
});
