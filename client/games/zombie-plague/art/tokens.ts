import { type Art, square } from '#client/map/art.ts';
import { box, disc, draw, icon, polygon, ring, write } from '#client/map/brushes.ts';
import type { Avatar } from '#client/shell/game-client.ts';
import { range } from '#shared/lists.ts';
import { ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

const { outline } = PALETTE;
const TOKEN = 46;

/** Humans are dark on a bright disc, and zombies bright on a dark, jagged one. */
export function humanArt({ name, colour, icon: face }: Avatar): Art {
  return square(`human ${name}`, TOKEN, (brush) => {
    draw(brush, disc(19.5), { fill: '#ffffff', stroke: outline, width: 4 });
    draw(brush, disc(17), { fill: colour });
    draw(brush, icon(face, 27), { fill: outline });
  });
}

export function zombieArt({ name, colour, icon: face }: Avatar, rim = PALETTE.enemy): Art {
  return square(`zombie ${name} ${rim}`, TOKEN, (brush) => {
    draw(brush, ring(28, [21, 18.5]), { fill: rim, stroke: outline, width: 3 });
    draw(brush, disc(16.5), { fill: PALETTE.enemyDark });
    draw(brush, icon(face, 27), { fill: colour });
  });
}

/** What shows a figure's facing: it lies under the token, and turns. A human carries a torch. */
export function pointerArt(colour: string, hasTorch: boolean): Art {
  return square(`pointer ${colour} ${hasTorch}`, hasTorch ? 130 : 74, (brush) => {
    if (hasTorch) {
      const fill = brush.createLinearGradient(0, -14, 0, -64);
      fill.addColorStop(0, '#fff6d0a6');
      fill.addColorStop(1, '#fff6d000');
      draw(brush, polygon(-10, -12, 10, -12, 27, -64, -27, -64), { fill });
    }
    draw(brush, polygon(0, -34, 16, -13, -16, -13), { fill: colour, stroke: outline, width: 4 });
  });
}

export function haloArt(colour: string): Art {
  return square(`halo ${colour}`, 60, (brush) => {
    draw(brush, disc(25), { stroke: outline, width: 7 });
    draw(brush, disc(25), { stroke: colour, width: 3.5 });
  });
}

export function badgeArt(text: string, fill: string, ink = outline): Art {
  return square(`badge ${text} ${fill} ${ink}`, 24, (brush) => {
    draw(brush, disc(9.5), { fill, stroke: outline, width: 3 });
    write(brush, text, text.length > 1 ? 12 : 14, ink, 0, 0.5);
  });
}

export function iconBadgeArt(name: keyof typeof ICONS, fill: string, ink = outline): Art {
  return square(`icon badge ${name} ${fill} ${ink}`, 28, (brush) => {
    draw(brush, disc(11.5), { fill, stroke: outline, width: 3 });
    draw(brush, icon(ICONS[name], 16), { fill: ink });
  });
}

export function woundsArt(wounds: number): Art {
  return square(`wounds ${wounds}`, 44, (brush) => {
    draw(brush, box(wounds * 11 + 5, 15, 7), { fill: '#ffffff', stroke: outline, width: 3 });
    for (const wound of range(wounds)) {
      brush.translate(wound === 0 ? (1 - wounds) * 5.5 : 11, 0);
      const drop = disc(4, 0, 1.5);
      drop.addPath(polygon(0, -6.5, 3.6, 0, -3.6, 0));
      draw(brush, drop, { fill: '#d81e34' });
    }
  });
}

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function dieArt(face: number): Art {
  return square(`die ${face}`, 38, (brush) => {
    draw(brush, box(32, 32, 7), { fill: '#f6ecd9', stroke: outline, width: 4 });
    for (const pip of PIPS[face - 1] ?? [])
      draw(brush, disc(3.2, ((pip % 3) - 1) * 8.5, (Math.floor(pip / 3) - 1) * 8.5), {
        fill: outline,
      });
  });
}
