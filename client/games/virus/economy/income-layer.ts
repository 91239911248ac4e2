import type { Piece } from '#client/map/layer.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { earningGroups } from '#shared/games/virus/economy/income.ts';
import { edgeOf, neighbour, positionOf, SIDES, START } from '#shared/games/virus/map/grid.ts';
import { lowest } from '#shared/lists.ts';
import { INCOME_EDGE, SHADE } from '../art/ground.ts';
import { PALETTE } from '../art/palette.ts';
import { worldOf } from '../map/geometry.ts';
import { tag } from '../map/layers/labels.ts';
import { edgeRotation } from '../map/layers/rooms.ts';
import { tagWords } from '../map/words.ts';

const FADING = { enterFrom: { alpha: 0 }, exitTo: { alpha: 0 }, duration: 300 };

/** At the shop: each colour group that pays is outlined with its sum, and the rest is dimmed. */
export function incomePieces(board: Board, seat: number): Piece[] {
  const groups = earningGroups(board, seat);
  if (groups.length === 0) return [];
  const shades = Object.keys(board.rooms)
    .filter((cell) => !groups.some(({ cells }) => cells.includes(cell)))
    .map((cell) => ({ key: cell, art: SHADE, ...worldOf(cell), alpha: 0.5 }));
  const outlines = groups.flatMap(({ cells }) =>
    cells.flatMap((cell) =>
      SIDES.filter((side) => !cells.includes(neighbour(cell, side))).map((side) => {
        const edge = edgeOf(cell, side);
        return {
          key: `${cell} ${side}`,
          art: INCOME_EDGE,
          ...worldOf(edge),
          rotation: edgeRotation(edge),
        };
      }),
    ),
  );
  const sums = groups.map(({ cells, points }) => {
    const top = lowest(cells, (cell) => -positionOf(cell).y) ?? START;
    const sum = tagWords.income(cells.length, points);
    return tag('income', top, sum, PALETTE.resources, -40);
  });
  return [...shades, ...outlines, ...sums].map((piece) => ({ ...piece, ...FADING }));
}
