/**
 * The text maps of the rule tests. North is up.
 *
 *     [red A]-[ ]D[2dog lying]-
 *        |
 *     [start]  .  [exit boss]
 *
 * `[...]` is a room and `.` an empty cell. Columns are counted, not measured. `start` lies at 0,0;
 * in a map without it the bottom left cell is 1,1.
 *
 * Beside or under a room: `-` or `|` an opening, `D` a closed door, `d` an open one, `0` to `3` a
 * barrier with that many bars, `*` a breach, and a space a wall.
 *
 * Inside a room, in any order, with a leading number for several:
 * - what it is: a colour or `multi`, `start`, `exit`, `scenario`, `computer` or a trap (`laser`);
 *   with none of these, a blank trap, which earns nothing;
 * - its marks: a symbol (`ammo`, `plus1`, `teleport`, `rotating`) or a Lab corner (`northEast`);
 * - heroes `A` to `D`; their cubes, as `cube` for A's and `cubeB` for another's;
 * - creatures by figure, and `lying`; `boss` face down, or `boss:swift` face up, by power;
 * - a Boss player's own Boss, as `heavy:swift` or `light:swift`, and a Boss's damage, as `2hurt`;
 * - `armed` explosives, `smoke`, the `child` and the `antidote`.
 */

import { cellAt, edgeOf, neighbour } from '#shared/games/virus/map/grid.ts';
import { repeat } from '#shared/lists.ts';

export const HERO_LETTERS = 'ABCD';

const TOKENS = {
  D: { kind: 'door', closed: true },
  d: { kind: 'door', closed: false },
  '*': { kind: 'breach' },
  ...Object.fromEntries([0, 1, 2, 3].map((bars) => [bars, { kind: 'barrier', bars }])),
};

function wordsOf(text) {
  return (text.match(/[^\s[\]]+/g) ?? []).flatMap((word) => {
    const [, times, name] = word.match(/^(\d*)(.+)$/);
    return repeat(name, Number(times || 1));
  });
}

function roomsOnLine(line, above, below) {
  return [...line.matchAll(/\[[^\]]*\]|\./g)].map(({ 0: text, index }) => {
    const end = index + text.length;
    const mark = (other) => other?.slice(index, end).trim();
    const marks = {
      west: line[index - 1],
      east: line[end],
      north: mark(above),
      south: mark(below),
    };
    return text === '.' ? undefined : { words: wordsOf(text), marks };
  });
}

/** The rooms of a map by cell, each with its words and open sides, and the tokens by edge. */
export function readDrawing(text) {
  const lines = text.split('\n');
  const edgeLine = (at) => (lines[at]?.includes('[') ? undefined : lines[at]);
  const rows = lines
    .flatMap((line, at) =>
      line.includes('[') ? [roomsOnLine(line, edgeLine(at - 1), edgeLine(at + 1))] : [],
    )
    .reverse();
  const drawn = rows.flatMap((row, y) => row.flatMap((room, x) => (room ? { ...room, x, y } : [])));
  const origin = drawn.find(({ words }) => words.includes('start')) ?? { x: -1, y: -1 };

  const rooms = {};
  const edges = {};
  for (const { words, marks, x, y } of drawn) {
    const cell = cellAt(x - origin.x, y - origin.y);
    const marked = Object.keys(marks).filter((side) => marks[side]?.trim());
    rooms[cell] = { words, open: marked.filter((side) => marks[side] !== '*') };
    for (const side of marked) {
      if (TOKENS[marks[side]]) edges[edgeOf(cell, side)] = { ...TOKENS[marks[side]] };
    }
  }
  checkAlignment(rooms);
  return { rooms, edges };
}

/** A mark between two rows that stands under one room but not over the other is a slip. */
function checkAlignment(rooms) {
  for (const [cell, { open }] of Object.entries(rooms)) {
    const above = rooms[neighbour(cell, 'north')];
    if (above && above.open.includes('south') !== open.includes('north')) {
      throw new Error(`The map is misaligned above ${cell}`);
    }
  }
}

/** What stands or lies in a room of the board, in the words of a map. */
export function wordsOnBoard(board, cell) {
  const room = board.rooms[cell];
  const group = Object.values(board.creatures).filter((creature) => creature.cell === cell);
  const heroes = board.heroes.filter((hero) => hero.status === 'inside' && hero.cell === cell);
  return [
    ...heroes.map(({ seat }) => HERO_LETTERS[seat]),
    ...group.map(({ boss, figure }) => (boss ? 'boss' : figure)),
    ...(group.some(({ lying }) => lying) ? ['lying'] : []),
    ...group.flatMap(({ hurt = 0 }) => repeat('hurt', hurt)),
    ...(room.calm ? ['smoke'] : []),
    ...(board.child?.cell === cell ? ['child'] : []),
    ...repeat('armed', room.armed),
    ...(board.antidote.cell === cell ? ['antidote'] : []),
    ...Object.entries(room.cubes).flatMap(([seat, cubes]) =>
      repeat(seat === '0' ? 'cube' : `cube${HERO_LETTERS[seat]}`, cubes),
    ),
  ];
}
