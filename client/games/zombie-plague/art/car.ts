import type { Brush } from '#client/map/art.ts';
import { box, draw, polygon } from '#client/map/brushes.ts';
import { SQUARE } from './geometry.ts';
import { at, solid } from './painting.ts';
import { PALETTE } from './palette.ts';

const GLASS = { fill: '#16283a', stroke: PALETTE.outline, width: 1.5 };

/** About the middle of its bonnet and cabin. It faces the street, and its trunk is a square on. */
export function paintCar(brush: Brush): void {
  at(brush, { x: 0, y: SQUARE / 2 }, () => {
    for (const side of [-1, 1])
      for (const y of [-50, 48]) solid(brush, box(10, 24, 3, side * 24, y), '#14171b');
    solid(brush, box(52, 160, 17), '#2f74c0');
    draw(brush, box(34, 38, 9, 0, -55), { fill: '#4389d6' });
    draw(brush, polygon(-22, -33, 22, -33, 17, -17, -17, -17), GLASS);
    draw(brush, polygon(-17, 19, 17, 19, 21, 31, -21, 31), GLASS);
    draw(brush, box(34, 34, 4, 0, 1), { fill: '#5a9ce3' });
    for (const side of [-1, 1]) {
      draw(brush, box(11, 5, 2, side * 14, -76), { fill: '#fff3c9' });
      draw(brush, box(11, 4, 2, side * 14, 77), { fill: PALETTE.enemy });
      const ink = { fill: PALETTE.door, stroke: PALETTE.outline, width: 3 };
      draw(brush, box(5, 32, 2, side * 25), ink);
      // The square at each door is marked like a parking bay, with an arrow into the car.
      draw(brush, box(44, 44, 6, side * SQUARE), { stroke: '#ffffff73', dash: [7, 5] });
      draw(brush, polygon(side * 40, 0, side * 52, -9, side * 52, 9), { fill: '#ffffffa6' });
    }
  });
}
