import { COLOURS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';

const [COLUMNS, ROWS, WIDTH] = [13, 9, 32];
const HEROES = { 32: 'A', 42: 'B', 75: 'C', 101: 'D' };

function roomAt(index: number): string {
  if (index === 6) return 'start';
  if (index === 52 || index === 64) return 'exit';
  const nearHero = Object.keys(HEROES).some((hero) => Math.abs(Number(hero) - index) < 2);
  const group = index % 5 === 0 && !nearHero ? `2${MINIONS[(index / 5) % 4]}` : '';
  const cube = index % 9 === 4 ? ['cubeC', 'cubeD'][index % 2] : '';
  return [COLOURS[Math.floor(index / 3) % 4], HEROES[index], group, cube].join(' ');
}

/** More than a real game builds: 117 rooms, four heroes, 20 groups or so, and clues to match. */
export function lateGame() {
  const rows = range(ROWS).flatMap((row) => {
    const rooms = range(COLUMNS).map(
      (column) => `[${roomAt(row * COLUMNS + column).padEnd(WIDTH)}]`,
    );
    const links = range(COLUMNS).map((column) =>
      (row < ROWS - 1 && (column + row) % 3 === 0 ? ' |' : '').padEnd(WIDTH + 2),
    );
    return [rooms.join('-'), links.join(' ')];
  });
  const heroes = { A: { cube: 16, door: 1 }, B: { cube: 16 } };
  return scenario(rows.reverse().join('\n'), {
    level: 2,
    turn: 8,
    board: { clues: [2, 23] },
    ...heroes,
  });
}
