import type { Art, Brush } from '#client/map/art.ts';
import { square } from '#client/map/art.ts';
import { box, disc, draw, icon, isolated, line, ring } from '#client/map/brushes.ts';
import type { Avatar } from '#client/shell/game-client.ts';
import type { SurvivorName } from '#shared/games/necro-virus/content/survivors.ts';
import { PALETTE } from './palette.ts';

type Hair = 'crop' | 'bun' | 'curls' | 'long' | 'cap' | 'scarf' | 'bald';
type Looks = [skin: number, hair: Hair, colour: string, extra?: 'beard' | 'glasses'];

const SKINS = ['#f6d3b8', '#ebc39a', '#cf9c6c', '#a9734a', '#6f4630'];
const { outline } = PALETTE;

const LOOKS: Record<string, Looks> = {
  hans: [0, 'crop', '#d9c06a', 'beard'],
  tina: [1, 'bun', '#2b1d16'],
  amara: [4, 'curls', '#15100d'],
  boris: [0, 'bald', '#6b4a2e', 'beard'],
  carmen: [2, 'long', '#1d1512'],
  dev: [3, 'crop', '#15100d', 'glasses'],
  edith: [0, 'bun', '#d6d6d6', 'glasses'],
  felix: [0, 'curls', '#c4572a'],
  greta: [0, 'long', '#e6cf7a'],
  hamid: [2, 'crop', '#15100d', 'beard'],
  ines: [1, 'cap', '#3f7a57'],
  jonas: [1, 'cap', '#59616a', 'beard'],
  keiko: [1, 'long', '#101014', 'glasses'],
  luis: [2, 'cap', '#b5573f'],
  marta: [1, 'curls', '#7a3b22', 'glasses'],
  noor: [2, 'scarf', '#4f74a8'],
  otto: [0, 'bald', '#cfcfcf', 'glasses'],
  priya: [3, 'long', '#15100d'],
  quinn: [0, 'crop', '#a24fc9'],
  rosa: [2, 'scarf', '#b5384f'],
  samuel: [4, 'bald', '#dcdcdc', 'beard'],
  thandi: [4, 'bun', '#15100d'],
  ulrich: [0, 'curls', '#8a6a3c', 'beard'],
  vera: [0, 'cap', '#7b6aa8', 'glasses'],
} satisfies Record<SurvivorName, Looks>;

function paintFace(brush: Brush, [skin, hair, fill, extra]: Looks): void {
  draw(brush, disc(17, 0, 25), { fill: '#2a343c' });
  if (hair === 'long' || hair === 'scarf') draw(brush, box(28, 32, 12, 0, 1), { fill });
  if (hair === 'bun') draw(brush, disc(6, 0, -14), { fill });
  if (hair === 'curls') draw(brush, ring(18, [16, 13], 0, -3), { fill });
  draw(brush, disc(10.5, 0, 1, 1.18), { fill: SKINS[skin], stroke: '#0005', width: 1.5 });
  if (hair !== 'bald')
    draw(brush, new Path2D('M-11.5 -2A11.5 12 0 0 1 11.5 -2Q3 -9 -11.5 -2Z'), { fill });
  if (hair === 'cap') draw(brush, box(26, 3.5, 2, 2, -4), { fill, stroke: '#0006', width: 1 });
  if (extra === 'beard')
    draw(brush, new Path2D('M-10.5 3Q0 9 10.5 3A10.5 12 0 0 1 -10.5 3Z'), { fill });
  for (const x of [-4.2, 4.2]) {
    if (extra === 'glasses') draw(brush, disc(3.4, x, 1), { stroke: outline, width: 1.2 });
    draw(brush, disc(1.4, x, 1), { fill: outline });
  }
  draw(brush, line(-2.5, 8.5, 2.5, 8.5), { stroke: '#5b2a22', width: 1.3 });
}

/** On its player's colour, with that player's suit. A bitten one has gone green. */
export function survivorArt(id: string, { colour, icon: suit }: Avatar, bitten = false): Art {
  return square(`survivor ${id} ${colour} ${bitten}`, 52, (brush) => {
    draw(brush, disc(21.5), { fill: colour, stroke: outline, width: 5 });
    isolated(brush, () => {
      brush.clip(disc(19));
      paintFace(brush, LOOKS[id] ?? [0, 'bald', outline]);
      if (bitten) draw(brush, disc(19), { fill: '#58a81e59' });
    });
    draw(brush, disc(7, -16, 16), { fill: colour, stroke: outline, width: 3 });
    draw(brush, icon(suit, 11, -16, 16), { fill: outline });
  });
}
