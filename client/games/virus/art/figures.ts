import { type Art, type Brush, square } from '#client/map/art.ts';
import { box, disc, draw, icon, line, polygon, ring, write } from '#client/map/brushes.ts';
import type { Creature } from '#shared/games/virus/board.ts';
import { isMinion } from '#shared/games/virus/map/occupants.ts';
import { heroLook } from '../heroes/heroes.ts';
import { bossIcon } from './boss-icons.ts';
import { ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

const { outline, bone, enemy, enemyDark } = PALETTE;

export function heroArt(avatar: number): Art {
  return square(`hero ${avatar}`, 56, (brush) => {
    draw(brush, disc(24, 0, 3), { fill: '#00000080' });
    draw(brush, disc(24), { fill: '#ffffff', stroke: outline, width: 4 });
    draw(brush, disc(21), { fill: heroLook(avatar).colour });
    draw(brush, icon(heroLook(avatar).icon, 33), { fill: outline });
  });
}

export type Likeness = Pick<Creature, 'figure' | 'boss' | 'card'>;

export function creatureArt({ figure, boss, card }: Likeness): Art {
  if (boss || figure === 'risen') {
    return square(`boss ${card?.name}`, 92, (brush) => {
      draw(brush, ring(24, [43, 34]), { fill: enemy, stroke: outline, width: 4 });
      draw(brush, disc(30), { fill: enemyDark, stroke: outline });
      draw(brush, icon(bossIcon(card?.name), 48), { fill: bone });
    });
  }
  if (isMinion(figure)) {
    return square(figure, 52, (brush) => {
      draw(brush, disc(17, 0, 16, 0.4), { fill: enemyDark, stroke: enemy, width: 4 });
      draw(brush, icon(ICONS[figure], 42, 0, -2), { fill: bone, stroke: outline, width: 4 });
    });
  }
  return square(figure, 72, (brush) => {
    draw(brush, ring(6, [33]), { fill: enemy, stroke: outline, width: 4 });
    draw(brush, ring(6, [29]), { fill: enemyDark });
    draw(brush, icon(ICONS[figure], 40), { fill: bone });
  });
}

/** A dot, a bar, a cross or nothing, so that cubes can be told apart without their colour. */
function paintOwnerMark(brush: Brush, avatar: number): void {
  if (avatar === 0) draw(brush, disc(1.7, 0, -4), { fill: outline });
  if (avatar === 1) draw(brush, box(7, 1.8, 0, 0, -4), { fill: outline });
  if (avatar === 2) {
    draw(brush, line(-3, -6, 3, -2), { stroke: outline, width: 1.4 });
    draw(brush, line(3, -6, -3, -2), { stroke: outline, width: 1.4 });
  }
}

export function cubeArt(avatar: number, mine: boolean): Art {
  return square(`cube ${avatar} ${mine}`, 22, (brush) => {
    draw(brush, ring(6, [8]), { stroke: outline, width: mine ? 5 : 3 });
    draw(brush, ring(6, [8]), {
      fill: heroLook(avatar).colour,
      stroke: mine ? '#ffffff' : outline,
    });
    draw(brush, polygon(0, 0, 0, 8, -6.9, 4, -6.9, -4), { fill: '#00000030' });
    draw(brush, polygon(0, 0, 6.9, -4, 6.9, 4, 0, 8), { fill: '#00000066' });
    paintOwnerMark(brush, avatar);
  });
}

export const ANTIDOTE: Art = square('antidote', 76, (brush) => {
  Object.assign(brush, { shadowColor: PALETTE.antidote, shadowBlur: 12 });
  draw(brush, ring(4, [31]), { fill: '#062a24', stroke: PALETTE.antidote, width: 5 });
  brush.shadowBlur = 0;
  draw(brush, icon(ICONS.antidote, 32, 0, -1), { fill: '#ffffff' });
});

export const CHILD: Art = square('child', 48, (brush) => {
  draw(brush, disc(20, 0, 3), { fill: '#00000080' });
  draw(brush, disc(20), { fill: outline, stroke: PALETTE.child, width: 5 });
  draw(brush, icon(ICONS.child, 32), { fill: PALETTE.child });
});

/** The hit points that a hurt Boss has left. */
export function hitPointsArt(left: number): Art {
  return square(`hit points ${left}`, 46, (brush) => {
    draw(brush, box(40, 22, 11), { fill: outline, stroke: bone, width: 3 });
    draw(brush, icon(ICONS.hitPoints, 16, -8), { fill: enemy });
    write(brush, String(left), 17, PALETTE.text, 9);
  });
}
