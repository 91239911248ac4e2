import type { Brush } from '#client/map/art.ts';
import { box, disc, draw, isolated, line, polygon, ring } from '#client/map/brushes.ts';
import { COLOURS, type RoomColour } from '#shared/games/virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { PALETTE } from './palette.ts';

export const ROOM = 120;
const HALF = ROOM / 2;

export type Floor = RoomColour | 'trap' | 'tiles' | 'scenario';

/** Calls back for each point of a grid over the room, with every other row shifted by half. */
function lattice(
  across: number,
  down: number,
  mark: (x: number, y: number, row: number) => void,
): void {
  for (const row of range(ROOM / down + 1)) {
    for (const column of range(ROOM / across + 1)) {
      mark((column + (row % 2) / 2) * across - HALF, row * down - HALF, row);
    }
  }
}

export function paintStripes(brush: Brush, dark: string, light: string): void {
  draw(brush, box(ROOM, ROOM), { fill: dark });
  for (const stripe of range(16)) {
    const x = stripe * 15 - ROOM - HALF;
    draw(brush, polygon(x, HALF, x + 7.5, HALF, x + 7.5 + ROOM, -HALF, x + ROOM, -HALF), {
      fill: light,
    });
  }
}

/** Each colour has a pattern of its own, so that none is told by its hue alone. */
const FLOORS: Record<Floor, { base: string; pattern(brush: Brush): void }> = {
  red: {
    base: '#862a33',
    pattern: (brush) =>
      lattice(24, 12, (x, y, row) => {
        const slant = row % 2 ? 4 : -4;
        brush.lineCap = 'round';
        draw(brush, line(x - 4, y - slant, x + 4, y + slant), { stroke: '#b2474f', width: 3 });
      }),
  },
  yellow: {
    base: '#b08a26',
    pattern: (brush) => lattice(12, 12, (x, y) => draw(brush, disc(2, x, y), { fill: '#7d5f14' })),
  },
  blue: {
    base: '#1f4886',
    pattern: (brush) => {
      for (const bar of range(12))
        draw(brush, box(ROOM, 4, 0, 0, bar * 10 - 55), { fill: '#386cb6' });
    },
  },
  green: {
    base: '#23734f',
    pattern: (brush) =>
      lattice(17.3, 15, (x, y) =>
        draw(brush, ring(6, [10], x, y), { stroke: '#3f9c6e', width: 1.3 }),
      ),
  },
  // A quarter of each colour, so that it shows all four patterns.
  multi: {
    base: PALETTE.outline,
    pattern: (brush) => {
      for (const [quarter, colour] of COLOURS.entries()) {
        const [x, y] = [quarter % 3 ? 1 : -1, quarter < 2 ? -1 : 1];
        isolated(brush, () => {
          brush.clip(box(HALF - 2, HALF - 2, 0, (x * HALF) / 2, (y * HALF) / 2));
          paintPattern(brush, colour);
        });
      }
    },
  },
  trap: {
    base: '#14171a',
    pattern: (brush) => {
      paintStripes(brush, '#14171a', PALETTE.stripe);
      // The stripes break at the four openings, or they would read as walls.
      const plates = [box(82, 82, 2), box(36, ROOM + 4), box(ROOM + 4, 36)];
      for (const plate of plates) draw(brush, plate, { stroke: PALETTE.outline });
      for (const plate of plates) draw(brush, plate, { fill: '#4a5057' });
    },
  },
  scenario: {
    base: '#56636d',
    pattern: (brush) =>
      lattice(24, 12, (x, y, row) => {
        if (row % 2) draw(brush, ring(4, [12], x, y), { fill: '#2f3b44' });
      }),
  },
  tiles: {
    base: '#22303a',
    pattern: (brush) => {
      for (const at of [-30, 0, 30]) {
        draw(brush, line(at, -HALF, at, HALF), { stroke: '#16212a', width: 1.5 });
        draw(brush, line(-HALF, at, HALF, at), { stroke: '#16212a', width: 1.5 });
      }
    },
  },
};

function paintPattern(brush: Brush, floor: Floor): void {
  draw(brush, box(ROOM, ROOM), { fill: FLOORS[floor].base });
  FLOORS[floor].pattern(brush);
}

export function paintFloor(brush: Brush, floor: Floor): void {
  paintPattern(brush, floor);
  const workLight = brush.createRadialGradient(0, -4, 8, 0, 0, 72);
  workLight.addColorStop(0, '#ffffff1c');
  workLight.addColorStop(0.55, '#00000000');
  workLight.addColorStop(1, '#00000059');
  draw(brush, box(ROOM, ROOM), { fill: workLight });
}
