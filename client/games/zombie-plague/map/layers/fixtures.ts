import type { Point } from '#client/map/camera.ts';
import type { Piece } from '#client/map/layer.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board, Human } from '#shared/games/zombie-plague/board.ts';
import { CELLAR_ENTRY } from '#shared/games/zombie-plague/content/map.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';
import {
  isBarricaded,
  type Opening,
  openingsOf,
  searchSquares,
} from '#shared/games/zombie-plague/map/house.ts';
import { range } from '#shared/lists.ts';
import { centreOf, distance, placeOfOpening, SQUARE } from '../../art/geometry.ts';
import {
  BARRICADE_ART,
  dotArt,
  EMPTIED_ART,
  FLARE_ART,
  STAIRS_ART,
  UNTRIED_ART,
} from '../../art/marks.ts';
import { PALETTE } from '../../art/palette.ts';
import { CELLAR_PIECE, PLOT_PIECE } from '../../art/site.ts';
import { badgeArt, iconBadgeArt } from '../../art/tokens.ts';
import { mapWords } from '../words.ts';

const DOT_GAP = 18;

/** A dotted line from the cellar's door in the house to its own board. */
export function stairwayPieces(key: string, door: Square, colour: string): Piece[] {
  const [from, to] = [centreOf(door), centreOf(CELLAR_ENTRY, -SQUARE / 2)];
  const dots = Math.floor(distance(from, to) / DOT_GAP);
  return range(dots - 2).map((dot) => ({
    key: `${key} ${dot}`,
    art: dotArt(colour),
    x: from.x + ((to.x - from.x) * (dot + 2)) / dots,
    y: from.y + ((to.y - from.y) * (dot + 2)) / dots,
  }));
}

export function sitePieces(cellarDoor: Square | undefined): Piece[] {
  if (cellarDoor === undefined) return [PLOT_PIECE];
  const stairs = (square: Square): Piece => ({ key: square, art: STAIRS_ART, ...centreOf(square) });
  return [
    PLOT_PIECE,
    { ...CELLAR_PIECE, enterFrom: { alpha: 0 }, duration: 600 },
    ...stairwayPieces('stairway', cellarDoor, PALETTE.cellar).map((dot) => ({
      ...dot,
      scale: 0.7,
      alpha: 0.7,
    })),
    stairs(cellarDoor),
    stairs(CELLAR_ENTRY),
    {
      key: 'way up',
      art: tagArt(mapWords.stairsTo(cellarDoor), PALETTE.cellar),
      ...centreOf(CELLAR_ENTRY, SQUARE, -SQUARE + 6),
    },
  ];
}

/** Untried, tried by someone, or with nothing more in it for the human who is acting. */
function searchPieces(board: Board, square: Square, searcher: Human | undefined): Piece[] {
  const [whole, corner] = [centreOf(square), centreOf(square, 17, 17)];
  const badge = { key: `badge ${square}`, ...corner, scale: 0.9 };
  if (!board.searched.includes(square)) {
    return [
      { key: `untried ${square}`, art: UNTRIED_ART, ...whole, exitTo: { alpha: 0 } },
      { ...badge, art: iconBadgeArt('search', PALETTE.gold) },
    ];
  }
  if (!searcher?.searched.includes(square))
    return [{ ...badge, art: iconBadgeArt('done', PALETTE.good) }];
  return [
    { key: `emptied ${square}`, art: EMPTIED_ART, ...whole },
    { ...badge, art: iconBadgeArt('done', PALETTE.panel, PALETTE.good) },
  ];
}

/** The cellar's door is seen in two places, and is boarded up in both. */
function placesOfBoards(opening: Opening): (Point & { key: string })[] {
  const stairs = opening.squares.includes(CELLAR_ENTRY)
    ? opening.squares.filter((square) => square !== CELLAR_ENTRY)
    : [];
  return [
    { key: opening.id, ...placeOfOpening(opening) },
    ...stairs.map((square) => ({ key: `boards ${square}`, ...centreOf(square) })),
  ];
}

export function fixturePieces(board: Board): Piece[] {
  const searcher = board.humans[board.acting ?? ''];
  return [
    ...searchSquares(board).flatMap((square) => searchPieces(board, square, searcher)),
    ...Object.entries(board.flares).flatMap(([square, turns]) => [
      { key: `flare ${square}`, art: FLARE_ART, ...centreOf(square), exitTo: { alpha: 0 } },
      {
        key: `burns ${square}`,
        art: badgeArt(String(turns), PALETTE.fire),
        ...centreOf(square, 17, 17),
      },
    ]),
    ...openingsOf(board)
      .filter((opening) => isBarricaded(board, opening))
      .flatMap(placesOfBoards)
      .map((place) => ({
        ...place,
        art: BARRICADE_ART,
        enterFrom: { scale: 1.8, alpha: 0 },
        exitTo: { scale: 1.5, alpha: 0 },
        duration: 200,
      })),
  ];
}
