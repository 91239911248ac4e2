import { square } from '#client/map/art.ts';
import { disc, draw, icon } from '#client/map/brushes.ts';
import type { Piece } from '#client/map/layer.ts';
import { tagArt } from '#client/map/tag.ts';
import { ICONS } from '../../art/icons.ts';
import { PALETTE } from '../../art/palette.ts';
import { heroLook } from '../../heroes/heroes.ts';
import type { Model } from '../../model.ts';
import { worldOf } from '../geometry.ts';
import { pingsOf } from '../pings.ts';

function pingArt(colour: string): Piece['art'] {
  return square(`ping ${colour}`, 124, (brush) => {
    draw(brush, disc(54), { stroke: PALETTE.outline, width: 9 });
    draw(brush, disc(54), { stroke: colour, width: 5 });
    draw(brush, icon(ICONS.ping, 44, 0, -38), { fill: colour, stroke: PALETTE.outline, width: 5 });
  });
}

/** Where the players are pointing, each in their hero's colour and with their name. */
export function pingPieces(model: Model): Piece[] {
  return pingsOf(model).value.flatMap(({ seat, cell, at }) => {
    const { colour } = heroLook(model.avatarOf(seat));
    const key = `${seat} ${cell} ${at}`;
    const closingIn = { enterFrom: { scale: 3, alpha: 0 }, duration: 350 };
    return [
      { key, art: pingArt(colour), ...worldOf(cell), ...closingIn },
      { key: `name ${key}`, art: tagArt(model.nameOf(seat), colour), ...worldOf(cell, 0, 56) },
    ];
  });
}
