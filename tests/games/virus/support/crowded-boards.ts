import fc from 'fast-check';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { bordersOf, cellAt } from '#shared/games/virus/map/grid.ts';
import { freeSpaces, spacesOf } from '#shared/games/virus/map/occupants.ts';
import { ALL_OPEN } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { LEADERS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { TestGame } from './game.ts';

export const CELLS = range(4).flatMap((y) => range(6).map((x) => cellAt(x, y)));

const TOKENS = [
  { kind: 'door', closed: true },
  { kind: 'door', closed: false },
  { kind: 'barrier', bars: 1 },
  { kind: 'breach' },
];

const dealt = TestGame.start(2).board;

/** Each draws anew one of the parts of a board that creatures sense. */
export const REDRAWS = [
  (board, random) => {
    const room = () => ({
      ...emptyRoom('coloured', random.chance(0.7) ? ALL_OPEN : random.below(ALL_OPEN)),
      cubes: random.chance(0.15) ? { 0: 1 + random.below(3) } : {},
      armed: random.chance(0.1) ? 2 : 0,
      ...(random.chance(0.1) && { symbol: 'plus1' }),
    });
    board.rooms = Object.fromEntries(CELLS.map((cell) => [cell, room()]));
  },
  (board, random) => {
    const edge = () => random.pick(bordersOf(random.pick(CELLS))).edge;
    board.edges = Object.fromEntries(range(8).map(() => [edge(), { ...random.pick(TOKENS) }]));
  },
  (board, random) => {
    for (const hero of board.heroes) hero.cell = random.pick(CELLS);
  },
  (board, random) => {
    board.child = { cell: random.pick(CELLS), ...(random.chance(0.7) && { follows: 0 }) };
  },
  (board, random) => {
    board.event = { ...dealt.event, effects: { darkness: Number(random.chance(0.2)) } };
  },
  (board, random) => {
    board.standingEffects = { smellRange: -random.below(4), hearingRange: -random.below(3) };
  },
  (board, random) => {
    board.creatures = {};
    const lairs = range(2 + random.below(6)).map(() => random.pick(CELLS));
    for (const number of range(random.below(30))) {
      const [id, cell] = [`c${number}`, random.pick(lairs)];
      const figure = random.pick(random.chance(0.8) ? MINIONS : LEADERS);
      if (spacesOf(figure) > freeSpaces(board, cell)) continue;
      const boss = spacesOf(figure) > 1 && random.chance(0.2);
      board.creatures[id] = { id, figure, cell, lying: random.chance(0.2), boss };
    }
  },
];

/** Checks something of the same plain boards in every run, with full rooms, doors and explosives. */
export function forCrowdedBoards(numRuns, check) {
  const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
    const random = openStream(seedFrom(`${seed}`), 'board', {});
    const board = { ...structuredClone(dealt), level: 1 + random.below(2) };
    for (const redraw of REDRAWS) redraw(board, random);
    check(board, random);
  });
  fc.assert(property, { seed: 1, numRuns });
}
