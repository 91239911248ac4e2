import { type Art, square } from '#client/map/art.ts';
import { disc, draw, icon, ring } from '#client/map/brushes.ts';
import { PALETTE } from './palette.ts';

export function ringArt(colour: string): Art {
  return square(`ring ${colour}`, 124, (brush) =>
    draw(brush, disc(56), { stroke: colour, width: 6 }),
  );
}

export function shardArt(colour: string): Art {
  return square(`shard ${colour}`, 16, (brush) =>
    draw(brush, ring(3, [7, 5, 6]), { fill: colour }),
  );
}

/** An icon that flares up over a room. */
export function flareArt(outline: string, colour: string): Art {
  return square(`flare ${colour} ${outline}`, 100, (brush) =>
    draw(brush, icon(outline, 90), { fill: colour, stroke: PALETTE.outline, width: 5 }),
  );
}
