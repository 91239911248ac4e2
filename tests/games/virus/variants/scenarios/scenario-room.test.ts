import { expect, test } from 'vitest';
import { scenarioSites } from '#server/games/virus/variants/scenarios/scenario-room.ts';
import { gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { ALL_OPEN, openingsOf } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { A, B, QUIET, scenario, TestGame } from '../../support/scenario.ts';
import { CLUE } from '../../support/spy.ts';
import { offered, SEEDS, winners } from '../../support/variants.ts';

const { board: BOARD } = scenario('[start A]');
const [ONE, TWO, THREE] = [
  [1, 1, 1],
  [1, 2, 1],
  [2, 1, 3],
];

/** The sites for Exits in these cells, when the six cards drawn have these numbers. */
function sites(exits, numbers, rooms = {}) {
  const cards = [...numbers, 10].map((number) => ({ ...QUIET, number }));
  const exitRooms = Object.fromEntries(exits.map((cell) => [cell, emptyRoom('exit', ALL_OPEN)]));
  const board = { ...BOARD, exits, rooms: { ...exitRooms, ...rooms } };
  return scenarioSites({ board, random: () => ({ shuffled: () => cards }) }).sort();
}

test.each([
  ['2 and 1', [...TWO, ...ONE], ['2,6', '3,7', '4,6', '5,5', '6,4']],
  ['3 and 1', [...THREE, ...ONE], ['2,7', '3,8', '4,7', '6,5', '7,4']],
  ['2 and 2', [...TWO, ...TWO], ['1,6', '3,8', '5,6', '7,4']],
  ['7 and 3', [4, 7, 1, ...THREE], ['-4,7', '-7,4', '0,11', '3,11', '6,11', '8,4', '8,7']],
])(
  'VV-13 legs of %s, the highest of three cards each, never reverse or end nearer to Start',
  (_, numbers, cells) => {
    expect(sites(['-3,2', '3,4'], numbers)).toEqual(cells);
  },
);

test('VV-13 a leg stops at the map’s edge, and of two Exits as far, either may be the start', () => {
  expect(sites(['-1,1', '7,1'], [...THREE, ...ONE])).toEqual(
    expect.arrayContaining(['8,1', '8,2']),
  );
  expect(sites(['-3,4', '3,4'], [...TWO, ...ONE])).toEqual(expect.arrayContaining(['-3,7', '3,7']));
});

test('VV-13 VV-17 the Captive never starts much nearer to Start than the farther Exit', () => {
  for (const seed of SEEDS) {
    const { board } = TestGame.start(2, { captive: true }, seed).playTo('ready');
    const exit = Math.max(...board.exits.map((cell) => gridDistance(START, cell)));
    // The room gives way by a cell if it would lie on the Exit itself.
    expect(gridDistance(START, board.heroes[board.captive].cell)).toBeGreaterThanOrEqual(exit - 1);
  }
});

test('VV-13 it takes the nearest cell that is empty and fits', () => {
  const northOf = (rooms) =>
    sites(['-3,2', '3,4'], [...TWO, ...ONE], rooms).filter(
      (cell) => !['2,6', '4,6', '5,5', '6,4'].includes(cell),
    );
  expect(northOf({ '3,7': emptyRoom('trap', ALL_OPEN) })).toEqual(['3,6']);
  // Only the cell to the north of the one that was aimed at meets no wall.
  const walled = { '3,7': emptyRoom('trap', openingsOf(['north'])) };
  expect(northOf(walled)).toEqual(['3,8']);
});

test('VV-13 the Lead picks the place in one choice, and the room is open and has no colour', () => {
  const game = TestGame.start(3, { captive: true });
  const { lead } = game.board;
  expect(game.awaited).toEqual([[lead, 'captiveRoom']]);
  const cell = offered(game, 'cell', lead).at(-1);
  expect(game.answer(lead, { cell }).board.rooms[cell]).toEqual(emptyRoom('scenario', ALL_OPEN));
});

test('VV-13 the cards are drawn at random, and leave the event deck as it was', () => {
  const games = SEEDS.map((seed) =>
    scenario('[exit A]', { reboot: true, seed }).arrange(({ board }) => {
      board.exits[1] = '1,1';
    }),
  );
  const offers = games.map((game) => {
    const { eventDeck } = game.vault;
    expect(game.send(A, 'activate').vault.eventDeck).toEqual(eventDeck);
    return offered(game, 'cell').join();
  });
  expect(new Set(offers).size).toBeGreaterThan(1);
});

test.each([
  ['VV-14', { reboot: true }],
  ['VV-15', { saveTheChild: true }],
  ['VV-17', { captive: true, board: { wayOpen: true, captive: B } }],
])('%s the spy ignores the demand, and the others must meet it as well as V-78', (_, settings) => {
  const carriedOutBy = (roles) =>
    scenario('[start A antidote] [B computer]', { board: { wayOpen: true }, roles, ...settings })
      .arrange(({ board }) => Object.assign(board, { turn: 9 }))
      .send(A, 'takeAntidote')
      .send(A, 'leave')
      .playTo('ended');
  expect(winners(carriedOutBy(['spy', 'loyal']))).toEqual([A]);
  const loyal = carriedOutBy(['loyal', 'loyal']);
  expect([winners(loyal), loyal.board.ending]).toEqual([[], 'scenarioFailed']);
});

test('VV-13 V-70 the antidote never appears in a scenario’s room', () => {
  const { board } = scenario('[A]-[scenario]-[ ]', { board: { clues: [CLUE.TWO_OPENINGS] } });
  expect(board.antidote).toEqual({});
  scenario('[A]-[ ]-[ ]', { board: { clues: board.clues } }).expectMap('[A]-[antidote]-[ ]');
});
