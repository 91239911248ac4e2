import { describe, expect, test } from 'vitest';
import { EVENTS, SCROUNGE_CARDS } from '#shared/games/necro-virus/content/decks.ts';
import { MAPS } from '#shared/games/necro-virus/content/maps.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import { SURVIVORS } from '#shared/games/necro-virus/content/survivors.ts';
import { VEHICLES } from '#shared/games/necro-virus/content/vehicles.ts';
import {
  distance,
  isBuilding,
  isObstructed,
  isStreet,
  sharesEdge,
  stepsFrom,
  tilesWhere,
  townOf,
} from '#shared/games/necro-virus/map/town.ts';
import { NO_WALK, walksTo } from '#shared/games/necro-virus/map/walks.ts';
import { count, sum } from '#shared/lists.ts';

describe.each(MISSION_IDS)('the map of %s', (id) => {
  const mission = MISSIONS[id];
  const town = townOf(mission);
  const [open, buildings] = [isStreet, isBuilding].map((kind) => tilesWhere(town, kind));
  const doorsteps = open.filter((tile) => town.tiles[tile] === 'd');

  test('NV-1 each doorstep shares an edge with one building, and each building has one', () => {
    for (const step of doorsteps)
      expect(
        count(buildings, (tile) => sharesEdge(town, step, tile)),
        `${step}`,
      ).toBe(1);
    for (const tile of buildings) expect(stepsFrom(town, tile), `${tile}`).not.toEqual([]);
    expect(doorsteps).toHaveLength(
      count(MAPS[mission.map].join('').split(''), (letter) => letter === 'd'),
    );
    if (town.marked !== undefined) expect(buildings).toContain(town.marked);
  });

  test('all open tiles are connected, with four for each starting zombie', () => {
    const walks = walksTo({ town, vehicles: [] }, open[0], 'zombie');
    expect(open.filter((tile) => walks[tile] === NO_WALK)).toEqual([]);
    for (const players of mission.players)
      expect(open.length).toBeGreaterThanOrEqual(4 * players * mission.zombies[players - 1]);
  });

  test.runIf(id !== 'lesson')(
    'it is 13 by 13, with 16-21 buildings, 8-20 obstructed tiles, and most doorsteps near another',
    () => {
      const obstructed = tilesWhere(town, isObstructed).length;
      expect([
        town.size,
        buildings.length >= 16 && buildings.length <= 21,
        obstructed >= 8 && obstructed <= 20,
      ]).toEqual([13, true, true]);
      expect(
        count(doorsteps, (one) =>
          doorsteps.some((other) => other !== one && distance(town, one, other) <= 2),
        ),
      ).toBeGreaterThan(doorsteps.length / 2);
    },
  );

  test.runIf(mission.mode !== 'cooperative')(
    'it is the same from every start, load-out and all',
    () => {
      const turned = (tile) => (tile % 13) * 13 + 12 - Math.floor(tile / 13);
      const look = (tile) => [
        town.tiles[tile],
        town.buildings.find((one) => one.tile === tile)?.loadOut,
      ];
      for (const tile of [...town.tiles].keys()) expect(look(turned(tile))).toEqual(look(tile));
    },
  );
});

test('the decks have 30 and 40 cards', () => {
  expect([EVENTS, SCROUNGE_CARDS].map((deck) => sum(Object.values(deck), Number))).toEqual([
    30, 40,
  ]);
});

test('there are 16 Survivors with two weapons, and 8 with one and a skill of their own', () => {
  const skilled = SURVIVORS.filter(({ skill }) => skill);
  expect([SURVIVORS.length, new Set(skilled.map(({ skill }) => skill)).size]).toEqual([24, 8]);
  for (const { name, weapons, skill, brings, top, turnsOn } of SURVIVORS) {
    expect([weapons.length, sum(Object.values(brings), Number)], name).toEqual([skill ? 1 : 2, 11]);
    expect(brings.rations >= 2 && weapons.every(({ cost }) => brings.ammo >= 4 * cost), name).toBe(
      true,
    );
    expect(
      weapons.some(({ down, cost }) => down[0] > 0 && (skill || cost === 0)),
      name,
    ).toBe(true);
    expect(Math.abs(top[0] - 4) <= 2 && turnsOn >= 8 && turnsOn <= 12, name).toBe(true);
  }
});

test('each of the 6 vehicles comes with three Drives, and two shots of each gun', () => {
  expect(VEHICLES).toHaveLength(6);
  for (const { name, fuel, guns, brings } of VEHICLES) {
    expect(
      brings.fuel >= 3 * fuel && brings.munitions >= 2 * sum(guns, ({ cost }) => cost),
      name,
    ).toBe(true);
    expect(
      guns.filter(({ down, scope }) => down[0] || scope),
      name,
    ).toEqual([]);
  }
});
