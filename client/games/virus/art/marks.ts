import { type Art, square } from '#client/map/art.ts';
import { paintBrackets } from '#client/map/brackets.ts';
import { box, disc, draw, icon, line, polygon } from '#client/map/brushes.ts';
import type { Urge } from '#shared/games/virus/vocabulary.ts';
import { ROOM } from './floors.ts';
import { ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

const { outline } = PALETTE;

export function bracketsArt(colour: string): Art {
  return square(`brackets ${colour}`, ROOM, (brush) =>
    paintBrackets(brush, { reach: 52, arm: 22 }, [
      { stroke: outline, width: 9 },
      { stroke: colour, width: 5 },
    ]),
  );
}

/** An empty cell: dashed while it could be chosen, solid once it has been. */
export function cellArt(colour: string, selected: boolean): Art {
  return square(`cell ${colour} ${selected}`, ROOM, (brush) => {
    const shape = box(104, 104, 6);
    draw(brush, shape, { fill: `${colour}${selected ? '33' : '12'}` });
    draw(brush, shape, { stroke: colour, width: selected ? 4 : 2, dash: selected ? [] : [9, 7] });
    draw(brush, line(-11, 0, 11, 0), { stroke: colour, width: selected ? 6 : 3 });
    draw(brush, line(0, -11, 0, 11), { stroke: colour, width: selected ? 6 : 3 });
  });
}

/** The way out: it lies clear of Start's label. */
export function wayOutArt(colour: string): Art {
  return square(`way out ${colour}`, ROOM, (brush) => {
    draw(brush, box(96, 84, 8, 0, 10), { fill: `${colour}26` });
    draw(brush, box(96, 84, 8, 0, 10), { stroke: colour, width: 4 });
    draw(brush, icon(ICONS.flee, 48, 0, 0), { fill: colour, stroke: outline, width: 4 });
  });
}

export function washArt(colour: string): Art {
  return square(`wash ${colour}`, ROOM, (brush) => {
    // Only a glow at the rim, so that the floor keeps its own colour.
    const glow = brush.createRadialGradient(0, 0, 30, 0, 0, 66);
    glow.addColorStop(0, `${colour}00`);
    glow.addColorStop(1, `${colour}99`);
    brush.lineCap = 'round';
    draw(brush, box(98, 98, 12), { fill: glow, stroke: colour, width: 5, dash: [0.1, 9] });
  });
}

/** Points north out of a room, from its centre. */
export const OPENING_ARROW: Art = square('opening arrow', ROOM, (brush) => {
  const arrow = polygon(0, 2 - ROOM / 2, 11, 15 - ROOM / 2, -11, 15 - ROOM / 2);
  draw(brush, arrow, { fill: '#ffffff', stroke: outline, width: 4 });
});

export const FOOTPRINTS: Art = square('footprints', 44, (brush) => {
  draw(brush, icon(ICONS.move, 36), { fill: PALETTE.act, stroke: outline, width: 4 });
});

/** The keyboard's place on the map. */
export const CURSOR: Art = square('cursor', ROOM + 12, (brush) => {
  draw(brush, box(ROOM, ROOM, 8), { stroke: outline, width: 9 });
  draw(brush, box(ROOM, ROOM, 8), { stroke: PALETTE.text, width: 4, dash: [14, 6] });
});

/** Where the training's coach points. */
export const POINTER: Art = square('pointer', 60, (brush) => {
  const arrow = polygon(0, 24, 22, 0, 9, 0, 9, -24, -9, -24, -9, 0, -22, 0);
  draw(brush, arrow, { fill: PALETTE.text, stroke: outline, width: 7 });
});

/** A soft light on the floor, under a figure or a blast. */
export function glowArt(colour: string): Art {
  return square(`glow ${colour}`, ROOM, (brush) => {
    const glow = brush.createRadialGradient(0, 0, 8, 0, 0, ROOM / 2);
    glow.addColorStop(0, colour);
    glow.addColorStop(1, `${colour}00`);
    draw(brush, disc(ROOM / 2), { fill: glow });
  });
}

export const EDGE_TARGET: Art = square('edge target', 72, (brush) => {
  draw(brush, box(62, 28, 6), { fill: `${PALETTE.act}66` });
  draw(brush, box(62, 28, 6), { stroke: PALETTE.act, width: 3 });
});

const SENSE_DASHES: Record<Urge, number[]> = {
  will: [3, 3],
  sight: [],
  smell: [11, 7],
  hearing: [0.1, 8],
};

/** One step of a forecast, pointing east from an edge's centre. A flat end means blocked. */
export function forecastArt(sense: Urge, blocked: boolean): Art {
  const [start, end] = blocked ? [-34, -14] : [-32, 28];
  const head = blocked ? box(5, 24, 1, end) : polygon(end, -8, end + 13, 0, end, 8);
  return square(`forecast ${sense} ${blocked}`, 96, (brush) => {
    const dash = SENSE_DASHES[sense];
    brush.lineCap = sense === 'hearing' ? 'round' : 'butt';
    draw(brush, line(start, 0, end, 0), { stroke: outline, width: 7, dash });
    draw(brush, line(start, 0, end, 0), { stroke: PALETTE.forecast, width: 4, dash });
    draw(brush, head, { fill: PALETTE.forecast, stroke: outline, width: 3 });
  });
}
