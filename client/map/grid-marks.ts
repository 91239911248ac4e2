// The marks of a preview on a grid of squares: where a figure can go, the way there, and its target.
import { type Art, square } from './art.ts';
import { paintBrackets } from './brackets.ts';
import { box, disc, draw, line, polygon, write } from './brushes.ts';
import { COMMON_COLOURS } from './colours.ts';

const SQUARE = 56;
const { act, outline } = COMMON_COLOURS;

export function bracketsArt(colour: string): Art {
  return square(`brackets ${colour}`, SQUARE + 4, (brush) =>
    paintBrackets(brush, { reach: 25, arm: 12 }, [
      { stroke: outline, width: 7 },
      { stroke: colour, width: 4 },
    ]),
  );
}

/** A square that can be tapped, with what it costs to get there. */
export function litArt(cost?: number): Art {
  return square(`lit ${cost}`, SQUARE, (brush) => {
    draw(brush, box(45, 45, 9), {
      fill: `${act}24`,
      stroke: `${act}b3`,
      width: 1.5,
    });
    draw(brush, disc(cost === undefined ? 5 : 9.5), { fill: `${outline}b3` });
    if (cost === undefined) draw(brush, disc(3), { fill: act });
    else write(brush, String(cost), 14, act, 0, 0.5);
  });
}

export function sightsArt(colour: string): Art {
  return square(`sights ${colour}`, 66, (brush) => {
    const sights = disc(24);
    for (const [x, y] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ] as const)
      sights.addPath(line(x * 17, y * 17, x * 30, y * 30));
    draw(brush, sights, { stroke: outline, width: 7 });
    draw(brush, sights, { stroke: colour, width: 3.5 });
  });
}

/** One step, from the middle of a square to the next. */
export function stepArt(colour: string, dashed: boolean): Art {
  return square(`step ${colour} ${dashed}`, SQUARE + 12, (brush) => {
    brush.lineCap = 'round';
    const [shaft, dash] = [line(0, 28, 0, -14), dashed ? [2, 9] : []];
    draw(brush, shaft, { stroke: outline, width: 9, dash });
    draw(brush, polygon(0, -26, 9, -12, -9, -12), { fill: colour, stroke: outline, width: 4 });
    draw(brush, shaft, { stroke: colour, width: 5, dash });
  });
}
