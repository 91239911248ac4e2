import { box, draw, isolated, widthOf, write } from '#client/map/brushes.ts';
import { paintPieces } from '#client/map/paint-pieces.ts';
import { winnerOf } from '#shared/games/virus/turn/victory.ts';
import { required } from '#shared/lists.ts';
import { ROOM } from '../art/floors.ts';
import { PALETTE } from '../art/palette.ts';
import { boundsOf } from '../map/geometry.ts';
import { figurePieces } from '../map/layers/figures.ts';
import { furnishingPieces } from '../map/layers/furnishings.ts';
import { labelPieces } from '../map/layers/labels.ts';
import { fixturePieces, groundPieces, lightPieces, roomPieces } from '../map/layers/rooms.ts';
import type { Model } from '../model.ts';
import { keepsakeWords } from './words.ts';

const [WIDTH, HEIGHT] = [1200, 900];
const [HEAD, FOOT] = [130, 60];

/** The lab as it stands, under the result and the players' names. */
export function paintLab({ board: { value: board }, avatarOf, nameOf }: Model): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const brush = required(canvas.getContext('2d') ?? undefined, 'brush');
  const cells = Object.keys(board.rooms);
  const { left, top, right, bottom } = boundsOf(cells, ROOM);
  const scale = Math.min(1.5, WIDTH / (right - left), (HEIGHT - HEAD - FOOT) / (bottom - top));
  const looks = { viewer: undefined, avatarOf };
  draw(brush, box(2 * WIDTH, 2 * HEIGHT), { fill: '#020406' });
  isolated(brush, () => {
    brush.translate(WIDTH / 2, (HEIGHT + HEAD - FOOT) / 2);
    brush.scale(scale, scale);
    brush.translate(-(left + right) / 2, -(top + bottom) / 2);
    for (const layer of [lightPieces, groundPieces, roomPieces, furnishingPieces, fixturePieces])
      paintPieces(brush, layer(board));
    paintPieces(brush, [...figurePieces(board, looks), ...labelPieces(board, undefined)]);
  });
  const winner = winnerOf(board);
  const caption = keepsakeWords.caption(
    board.turn,
    cells.length,
    board.heroes.map(({ seat }) => nameOf(seat)),
  );
  const headline = keepsakeWords.headlines[winner].toLocaleUpperCase();
  write(brush, headline, 56, winner === 'heroes' ? PALETTE.antidote : PALETTE.enemy, WIDTH / 2, 52);
  write(
    brush,
    caption,
    Math.min(26, (26 * (WIDTH - 60)) / widthOf(caption, 26)),
    PALETTE.text,
    WIDTH / 2,
    106,
  );
  write(
    brush,
    keepsakeWords.site.toLocaleUpperCase(),
    26,
    PALETTE.act,
    WIDTH / 2,
    HEIGHT - FOOT / 2,
  );
  return canvas;
}
