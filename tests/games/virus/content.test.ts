import { expect, test } from 'vitest';
import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { CLUE_NUMBERS, clueNumbered, ZONES } from '#shared/games/virus/content/clues.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { ROOM_CARDS, TRAP_BACKS } from '#shared/games/virus/content/rooms.ts';
import { isOnMap, positionOf, START } from '#shared/games/virus/map/grid.ts';
import { isOpen, turned } from '#shared/games/virus/map/openings.ts';
import { COLOURS } from '#shared/games/virus/vocabulary.ts';
import { count, distinct, range } from '#shared/lists.ts';
import { TestGame } from './support/scenario.ts';

function tally(items, key = (item) => item) {
  const keys = items.map(key).filter((one) => one !== undefined);
  return Object.fromEntries(keys.map((one) => [one, count(keys, (other) => other === one)]));
}

test('there are 144 room cards, each with its own id', () => {
  expect(ROOM_CARDS).toHaveLength(144);
  expect(distinct(ROOM_CARDS, ({ id }) => id)).toHaveLength(144);
});

test.each(COLOURS)('the %s rooms have the planned shapes, Lab corners and symbols', (colour) => {
  const cards = ROOM_CARDS.filter((card) => card.colour === colour);
  const labs = cards.filter((card) => card.lab);
  const shape = (card) => card.shape;
  expect(tally(cards, shape)).toEqual({ deadEnd: 2, straight: 7, bend: 12, tee: 10, cross: 5 });
  expect(tally(labs, shape)).toEqual({ bend: 4, tee: 2, cross: 1 });
  expect(
    Object.values(tally(labs, (card) => (card.shape === 'tee' ? card.lab : undefined))),
  ).toEqual([1, 1]);
  expect(tally(cards, (card) => card.symbol)).toEqual({
    firstAid: 4,
    ammo: 1,
    net: 1,
    plus1: 7,
    plus2: 5,
  });
  expect(labs.filter((card) => card.symbol)).toEqual([]);
});

test('both sides that touch a Lab corner are open, however the card is turned', () => {
  const corners = ROOM_CARDS.filter(({ lab }) => lab);
  expect(corners).not.toEqual([]);
  for (const card of corners) {
    for (const { openings, lab } of range(4).map((turns) => turned(card, turns))) {
      const sides = lab.toLowerCase().match(/north|south|east|west/g);
      expect(sides.map((side) => isOpen(openings, side))).toEqual([true, true]);
    }
  }
});

test('the 144 trap backs', () => {
  const backs = { blank: 16, laser: 22, gas: 16, plus3: 14, plus4: 8, times2: 40, times3: 28 };
  expect(tally(TRAP_BACKS)).toEqual(backs);
  expect(tally(Object.values(TestGame.start(4).vault.trapBacks))).toEqual(backs);
});

test('the 25 events: names, numbers, trap marks and tones', () => {
  expect(distinct(EVENTS, ({ name }) => name)).toHaveLength(25);
  expect(distinct(EVENTS, ({ effects }) => JSON.stringify(effects))).toHaveLength(25);
  expect(Object.entries(tally(EVENTS, ({ number }) => number)).join(' ')).toBe(
    '1,6 2,5 3,4 4,3 5,2 6,1 7,1 8,1 9,1 10,1',
  );
  expect(count(EVENTS, ({ trapMark }) => trapMark)).toBe(10);
  expect(tally(EVENTS, ({ tone }) => tone)).toEqual({ bad: 13, mixed: 9, good: 3 });
});

test('no event costs a hero more than one cube', () => {
  for (const { effects } of EVENTS) {
    const { cubes = 0, recoveredCubes = 0, searchCost = 0 } = effects;
    expect(cubes + recoveredCubes - searchCost).toBeGreaterThanOrEqual(-1);
  }
});

test('the Exits lie 10 to 13 steps from Start, one on each side', () => {
  for (const { exits } of EVENTS) {
    const places = exits.map(positionOf);
    expect(places.map(({ x }) => Math.sign(x))).toEqual([-1, 1]);
    for (const { x, y } of places) expect([10, 11, 12, 13]).toContain(Math.abs(x) + y);
    expect(exits.every(isOnMap)).toBe(true);
  }
  expect(distinct(EVENTS, ({ exits }) => exits.join())).toHaveLength(25);
});

test('the 25 wounds have 2 infected faces and 4 deep backs', () => {
  const { woundDeck } = TestGame.start(1).vault;
  expect(woundDeck).toHaveLength(25);
  expect(count(woundDeck, ({ infected }) => infected)).toBe(2);
  expect(count(woundDeck, ({ deepBack }) => deepBack)).toBe(4);
});

test('the 15 Bosses are distinct and in range, and one ignores shots', () => {
  expect(distinct(BOSSES, ({ name }) => name)).toHaveLength(15);
  expect(distinct(BOSSES, ({ name: _, ...card }) => JSON.stringify(card))).toHaveLength(15);
  const values = (field) => distinct(BOSSES.map((boss) => boss[field])).sort();
  expect(['hitPoints', 'damage', 'dodgeCost'].map(values)).toEqual([
    [3, 4, 5],
    [2, 3],
    [2, 3],
  ]);
  expect(count(BOSSES, ({ power }) => power === 'shotproof')).toBe(1);
});

test('only teams meet a Boss of 5 hit points', () => {
  const strongest = (heroes) =>
    Math.max(...TestGame.start(heroes).vault.bossDeck.map(({ hitPoints }) => hitPoints));
  expect([strongest(1), strongest(2)]).toEqual([4, 5]);
});

test('no zone that is dealt holds Start or a room beside it', () => {
  const zones = CLUE_NUMBERS.map(clueNumbered).flatMap((clue) => clue.zone ?? []);
  expect(distinct(zones)).toHaveLength(8);
  const near = [START, '1,0', '-1,0', '0,1'].map(positionOf);
  expect(zones.filter((zone) => near.some(ZONES[zone]))).toEqual([]);
});
