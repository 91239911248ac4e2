import type { Art, Brush } from '#client/map/art.ts';
import { box, disc, draw, icon, isolated, line, polygon } from '#client/map/brushes.ts';
import type { Tone } from '#shared/games/virus/content/events.ts';
import { range } from '#shared/lists.ts';
import { bossIcon } from './boss-icons.ts';
import { eventIcon } from './event-icons.ts';
import { paintStripes } from './floors.ts';
import { PALETTE } from './palette.ts';

/** The picture on a card. */
export const SCENE = { width: 300, height: 124 };
const [RIGHT, BOTTOM] = [SCENE.width / 2, SCENE.height / 2];

const TONES: Record<Tone, string> = {
  bad: PALETTE.enemy,
  mixed: PALETTE.resources,
  good: PALETTE.antidote,
};

/** A corridor of the lab, lit from its far end. */
function paintCorridor(brush: Brush, light: string): void {
  const glow = brush.createRadialGradient(0, -4, 4, 0, 0, RIGHT);
  glow.addColorStop(0, `${light}e6`);
  glow.addColorStop(0.4, `${light}4d`);
  glow.addColorStop(1, `${light}00`);
  draw(brush, box(SCENE.width, SCENE.height), { fill: PALETTE.outline });
  draw(brush, box(SCENE.width, SCENE.height), { fill: glow });
  for (const depth of range(4)) {
    const [x, y] = [58 + depth ** 2 * 7 + depth * 8, 42 + depth ** 2 * 4 + depth * 5];
    const arch = polygon(-x, y, -x, 12 - y, 14 - x, -y, x - 14, -y, x, 12 - y, x, y);
    draw(brush, arch, { stroke: '#080c10b3', width: 4 + depth * 3 });
    draw(brush, arch, { stroke: `${light}40`, width: 1 });
    for (const side of [-1, 1])
      draw(brush, box(2 + depth, 8 + depth * 4, 1, side * x, -8), { fill: `${light}cc` });
  }
  draw(brush, polygon(-58, 42, 58, 42, 100, BOTTOM, -100, BOTTOM), { fill: '#080c1099' });
  for (const at of range(7))
    draw(brush, line((at - 3) * 18, 42, (at - 3) * 31, BOTTOM), { stroke: `${light}33`, width: 1 });
  for (const side of [-1, 1]) {
    isolated(brush, () => {
      brush.translate(side * (RIGHT - 4), 0);
      brush.clip(box(8, SCENE.height));
      brush.scale(1, 1.1);
      paintStripes(brush, PALETTE.outline, light);
    });
  }
}

function corridorWith(id: string, outline: string, light: string): Art {
  const paint = (brush: Brush): void => {
    paintCorridor(brush, light);
    draw(brush, disc(46, 0, 50, 0.16), { fill: '#000000a0' });
    const shading = brush.createLinearGradient(0, -46, 0, 46);
    shading.addColorStop(0.3, '#ffffff');
    shading.addColorStop(1, light);
    draw(brush, icon(outline, 94, 0, -1), { fill: shading, stroke: PALETTE.outline, width: 7 });
  };
  return { id, ...SCENE, paint };
}

export function eventScene({ name, tone }: { name: string; tone: Tone }): Art {
  return corridorWith(`event ${name}`, eventIcon(name), TONES[tone]);
}

export function bossScene(name: string): Art {
  return corridorWith(`portrait ${name}`, bossIcon(name), PALETTE.enemy);
}
