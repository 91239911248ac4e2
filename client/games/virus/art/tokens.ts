import { type Art, square } from '#client/map/art.ts';
import { box, disc, draw, icon, isolated, line, ring, write } from '#client/map/brushes.ts';
import { range } from '#shared/lists.ts';
import { paintStripes } from './floors.ts';
import { ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

const { outline } = PALETTE;

// Edge tokens are painted for a north or south edge, and turned for the others.

export function doorArt(closed: boolean): Art {
  return square(`door ${closed}`, 64, (brush) => {
    const slab = { fill: '#c3d0d8', stroke: outline, width: 4 };
    if (closed) {
      draw(brush, box(56, 15, 2), slab);
      for (const x of [-22, -17, 17, 22]) draw(brush, line(x, -4, x, 4), { stroke: '#566b79' });
    } else {
      for (const x of [-23, 23]) draw(brush, box(12, 19, 2, x), slab);
      draw(brush, line(-16, 0, 16, 0), { stroke: '#c3d0d8', dash: [4, 3] });
    }
  });
}

export function barrierArt(bars: number): Art {
  return square(`barrier ${bars}`, 68, (brush) => {
    draw(brush, box(56, 3), { fill: PALETTE.wallLight, stroke: outline, width: 3 });
    for (const x of [-28, 28]) draw(brush, box(6, 24, 2, x), { fill: '#c3d0d8', stroke: outline });
    for (const bar of range(bars)) {
      const plank = box(62, 6, 1, 0, (bar - (bars - 1) / 2) * 8);
      draw(brush, plank, { stroke: outline, width: 3 });
      isolated(brush, () => {
        brush.clip(plank);
        paintStripes(brush, '#e2402f', '#ffffff');
      });
    }
  });
}

export const BREACH: Art = square('breach', 68, (brush) => {
  isolated(brush, () => {
    brush.scale(1, 0.62);
    draw(brush, ring(14, [27, 20, 25, 19, 28, 21, 24]), { fill: '#1a1613', stroke: outline });
  });
  for (const stone of range(9)) {
    const [x, y] = [Math.cos(stone * 2.4) * 25, Math.sin(stone * 2.4) * 19];
    draw(brush, ring(5, [3 + (stone % 3), 3], x, y), { fill: '#93a3ae', stroke: outline });
  }
});

/** A small disc that stays upright on a turned token. */
export function badgeArt(content: { outline: string } | { text: string }, colour: string): Art {
  const name = 'text' in content ? content.text : content.outline;
  return square(`badge ${name} ${colour}`, 30, (brush) => {
    draw(brush, disc(12), { stroke: outline, width: 6 });
    draw(brush, disc(11.5), { fill: outline, stroke: colour, width: 3 });
    if ('text' in content) write(brush, content.text, 15, colour);
    else draw(brush, icon(content.outline, 17), { fill: colour });
  });
}

export const SMOKE: Art = square('smoke', 150, (brush) => {
  for (const puff of range(14)) {
    const [angle, far] = [puff * 2.4, 16 + (puff % 4) * 9];
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const cloud = brush.createRadialGradient(x, y - 6, 6, x, y, 28);
    cloud.addColorStop(0, `${PALETTE.smoke}b3`);
    cloud.addColorStop(0.7, `${PALETTE.muted}66`);
    cloud.addColorStop(1, `${PALETTE.muted}00`);
    draw(brush, disc(28, x, y), { fill: cloud });
  }
});

export function explosivesArt(count: number, armed: boolean): Art {
  return square(`explosives ${count} ${armed}`, 44, (brush) => {
    const fill = armed ? PALETTE.cost : PALETTE.muted;
    draw(brush, icon(ICONS.explosive, 30, -3, -3), { fill, stroke: outline, width: 4 });
    draw(brush, disc(8, 11, 11), { fill: outline, stroke: fill, width: 3 });
    write(brush, String(count), 12, PALETTE.text, 11, 11);
  });
}
