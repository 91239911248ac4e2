import type { Point } from '#client/map/camera.ts';
import type { Spark } from '#client/map/flashes.ts';
import { range } from '#shared/lists.ts';
import { flareArt, ringArt, shardArt } from '../art/bursts.ts';
import { glowArt } from '../art/marks.ts';

export const FIRE = '#ff8a2b';

export function wave(at: Point, colour: string, scale = 1.6): Spark {
  return {
    art: ringArt(colour),
    ...at,
    scale,
    alpha: 0,
    enterFrom: { scale: 0.3, alpha: 1 },
    duration: 700,
  };
}

export function shards(at: Point, colour: string, reach: number): Spark[] {
  return range(10).map((index) => {
    const [angle, far] = [index * 2.4, reach * (0.6 + (index % 3) * 0.2)];
    const end = { x: at.x + Math.cos(angle) * far, y: at.y + Math.sin(angle) * far };
    return {
      art: shardArt(colour),
      ...end,
      rotation: index,
      alpha: 0,
      enterFrom: { ...at, rotation: 0, scale: 1.8, alpha: 2 },
      duration: 700,
    };
  });
}

export function flare(at: Point, outline: string, colour: string, scale = 1): Spark {
  return {
    art: flareArt(outline, colour),
    ...at,
    scale,
    alpha: 0,
    enterFrom: { scale: scale / 3, alpha: 5 },
    duration: 900,
  };
}

export function fireball(at: Point, scale: number): Spark {
  return {
    art: glowArt(FIRE),
    ...at,
    scale,
    alpha: 0,
    enterFrom: { scale: 0.4, alpha: 4 },
    duration: 1100,
  };
}

/** A wave that closes in. */
export function implosion(at: Point, colour: string): Spark {
  return { ...wave(at, colour, 0.1), enterFrom: { scale: 1.3, alpha: 3 } };
}
