import { freeze } from 'immer';
import { expect, it } from 'vitest';
import { contestedGroups, mayNotice } from '#server/games/virus/creatures/contested-order.ts';
import { draftOf, snapshotOf } from '#server/table/engine/draft.ts';
import { finish } from '#server/table/engine/steps.ts';
import { coursesOf, stepsOfMove, waitingGroups } from '#shared/games/virus/creatures/forecast.ts';
import { squeezesInto } from '#shared/games/virus/creatures/passage.ts';
import { alertedArea, scentFrom, senseFrom } from '#shared/games/virus/creatures/senses.ts';
import { distancesFrom, isAirOpen } from '#shared/games/virus/map/map.ts';
import {
  creaturesOn,
  freeSpaces,
  groupCells,
  groupIn,
  hasPower,
  spacesOf,
  spacesTakenBy,
} from '#shared/games/virus/map/occupants.ts';
import { distinct, range, subsets } from '#shared/lists.ts';
import { CELLS, forCrowdedBoards, REDRAWS } from '../support/crowded-boards.ts';

/** Snapshots that differ in one part at a time, some of them looked at again, as in a forecast. */
function forSnapshots(check) {
  forCrowdedBoards(8, (board, random) => {
    const draft = draftOf(board);
    const seen = [];
    for (const redraw of random.shuffled(REDRAWS)) {
      seen.push(snapshotOf(draft));
      check(seen.at(-1));
      redraw(draft, random);
      check(snapshotOf(draft));
      check(random.pick(seen));
    }
  });
}

const sensedOn = (board) => [CELLS.map((cell) => senseFrom(board, cell)), [...alertedArea(board)]];

it('what is remembered of sensing on a snapshot is what a plain board gives', () => {
  forSnapshots((board) => {
    expect(sensedOn(board)).toEqual(sensedOn(structuredClone(board)));
    const [{ cell }] = board.heroes;
    expect(scentFrom(board, cell, 'plain', 6)).toEqual(distancesFrom(board, cell, isAirOpen, 6));
  });
});

it("a snapshot's roster lists the creatures as its board does", () => {
  forSnapshots((board) => {
    const all = Object.values(board.creatures);
    expect(creaturesOn(board)).toEqual(all);
    expect(CELLS.map((cell) => groupIn(board, cell))).toEqual(
      CELLS.map((cell) => all.filter((one) => one.cell === cell)),
    );
  });
});

it('nothing is remembered of a board that is changed in place', () => {
  forCrowdedBoards(15, (board, random) => {
    sensedOn(board);
    for (const one of [...board.heroes, ...Object.values(board.creatures)])
      one.cell = random.pick(CELLS);
    expect(sensedOn(board)).toEqual(sensedOn(structuredClone(board)));
  });
});

/** Every way in which one group can move first. */
function forFirstMoves(numRuns, check) {
  forCrowdedBoards(numRuns, (board) => {
    const start = { board: freeze(board, true), waiting: waitingGroups(board) };
    for (const cell of Object.keys(start.waiting))
      for (const course of coursesOf(start, cell, true).slice(0, 4)) check(start, course);
  });
}

it('groups move on a foreseen board as on a plain one with the creatures put there', () => {
  forFirstMoves(20, (_, course) => {
    const { regrouped, laidDown = [], ...board } = course.board;
    const standing = CELLS.flatMap((cell) => groupIn(course.board, cell));
    const upright = Object.keys(board.creatures).filter((id) => !laidDown.includes(id));
    const all = [...upright, ...laidDown].flatMap((id) => standing.filter((one) => one.id === id));
    const creatures = Object.fromEntries(all.map((one) => [one.id, one]));
    const plain = { board: structuredClone({ ...board, creatures }), waiting: course.waiting };
    const outlookOf = (moment) => [
      CELLS.map((cell) => groupIn(moment.board, cell)),
      Object.keys(moment.waiting).map((cell) => stepsOfMove(moment, cell, true)),
    ];
    expect(outlookOf(course)).toEqual(outlookOf(plain));
  });
});

it("a group that cannot notice another's move makes the same steps after it", () => {
  let unnoticed = 0;
  forFirstMoves(150, (start, course) => {
    for (const cell of Object.keys(course.waiting)) {
      const steps = stepsOfMove(start, cell, true);
      if (mayNotice(start, course, [cell, ...steps.map(({ to }) => to)])) continue;
      unnoticed += 1;
      expect(stepsOfMove(course, cell, true)).toEqual(steps);
    }
  });
  expect(unnoticed).toBeGreaterThan(100);
});

/** How things can look once these groups have moved in this order, with nothing kept or skipped. */
function endingsOf(moment, [cell, ...later]) {
  if (cell) return coursesOf(moment, cell, true).flatMap((course) => endingsOf(course, later));
  const { board } = moment;
  const lookOf = (one) => `${one.boss ? one.id : one.figure} ${one.lying}`;
  const rooms = CELLS.map((at) => [board.rooms[at].armed, groupIn(board, at).map(lookOf).sort()]);
  return [JSON.stringify([rooms, Object.keys(board.edges)])];
}

it('V-52 the order of two groups is contested just if the other order can end in a new way', () => {
  const verdicts = new Set();
  forCrowdedBoards(150, (board) => {
    const groups = Object.entries(waitingGroups(freeze(board, true))).slice(0, 2);
    const start = { board, waiting: Object.fromEntries(groups) };
    const order = Object.keys(start.waiting);
    const given = endingsOf(start, order);
    const matters = endingsOf(start, order.toReversed()).some((end) => !given.includes(end));
    verdicts.add(matters);
    expect(finish(contestedGroups(start, order)) !== undefined).toBe(matters);
  });
  expect(verdicts.size).toBe(2);
});

it('V-55 the ways into a room are the first of each kind among all the fillings', () => {
  const kindsOf = (chosen) => `${chosen.map((one) => (one.boss ? one.id : one.figure)).sort()}`;
  forCrowdedBoards(60, (board, random) => {
    for (const _ of range(groupCells(board).length)) {
      const [from, to] = random.shuffled(groupCells(board));
      const group = groupIn(board, from).filter((one) => !hasPower(one, 'desu'));
      if (!to || group.length === 0) continue;
      const fillings = subsets(group).filter((chosen) => {
        const spare = freeSpaces(board, to) - spacesTakenBy(chosen);
        const left = group.filter((one) => !chosen.includes(one));
        return chosen.length > 0 && spare >= 0 && left.every((one) => spacesOf(one.figure) > spare);
      });
      expect(squeezesInto(board, group, to).map(({ entering }) => entering)).toEqual(
        distinct(fillings, kindsOf).map((chosen) => chosen.map(({ id }) => id)),
      );
    }
  });
});
