import { type Art, type Brush, square } from '#client/map/art.ts';
import { box, disc, draw, icon, write } from '#client/map/brushes.ts';
import type { RoomSymbol, Trap } from '#shared/games/virus/vocabulary.ts';
import { ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

/** What is printed in the middle of a room. */
export type Feature = RoomSymbol | Trap | 'start' | 'exit' | 'shutDown' | 'nursery' | 'captive';

type Painter = (brush: Brush) => void;

const DARK = '#0d151be6';

function counter(outline: string, number: string): Painter {
  return (brush) => {
    draw(brush, disc(21), { fill: '#1b0d10e0', stroke: PALETTE.forecast, width: 3 });
    draw(brush, icon(outline, 16, 0, -9), { fill: PALETTE.forecast });
    write(brush, number, 17, PALETTE.text, 0, 8);
  };
}

/** Square, like all that a hero can activate. */
function station(outline: string, rim = PALETTE.wallLight, fill = PALETTE.text): Painter {
  return (brush) => {
    draw(brush, box(44, 44, 6), { fill: DARK, stroke: rim, width: 3 });
    draw(brush, icon(outline, 34), { fill });
  };
}

/** Round, like all that carries its room's occupants. */
function platform(outline: string, colour: string, dash?: number[]): Painter {
  return (brush) => {
    draw(brush, disc(25), { fill: DARK });
    draw(brush, disc(24), { stroke: colour, width: 3, dash });
    draw(brush, icon(outline, 34), { fill: colour });
  };
}

function stencil(outline: string): Painter {
  return (brush) =>
    draw(brush, icon(outline, 48), { fill: '#dbe5ea', stroke: '#080c10cc', width: 3 });
}

const PAINTERS: Record<Feature, Painter> = {
  plus1: counter(ICONS.move, '+1'),
  plus2: counter(ICONS.move, '+2'),
  plus3: counter(ICONS.move, '+3'),
  plus4: counter(ICONS.move, '+4'),
  times2: counter(ICONS.zombie, '×2'),
  times3: counter(ICONS.zombie, '×3'),
  firstAid: station(ICONS.firstAid),
  ammo: station(ICONS.ammo),
  net: station(ICONS.net),
  computer: station(ICONS.computer, PALETTE.resources, PALETTE.resources),
  shutDown: station(ICONS.shutDown, PALETTE.wall, PALETTE.wall),
  teleport: platform(ICONS.teleport, PALETTE.teleport),
  rotating: platform(ICONS.rotating, PALETTE.text, [8, 4.5]),
  gas: stencil(ICONS.gas),
  laser: stencil(ICONS.laser),
  exit: stencil(ICONS.exit),
  start: stencil(ICONS.start),
  nursery: stencil(ICONS.nursery),
  captive: stencil(ICONS.captive),
  blank: () => undefined,
};

export function featureArt(feature: Feature): Art {
  return square(`feature ${feature}`, 54, PAINTERS[feature]);
}
