import type { Board } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { groupIn, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { blindSides } from '../map/layers/walls.ts';
import { roomWords } from '../map/room-words.ts';

/** What the variants have put in a room, a line each. */
export function variantLines(
  board: Board,
  cell: Cell,
  name: (seat: number) => string,
): (string | false | undefined)[] {
  const [{ colour, calm }, { child }] = [roomAt(board, cell), board];
  return [
    colour === 'multi' && roomWords.multicolour,
    calm && roomWords.smoke,
    child?.cell === cell &&
      (child.follows === undefined
        ? roomWords.childAlone
        : roomWords.childFollows(name(child.follows))),
    ...heroesIn(board, cell).flatMap(({ seat, carriesMorbo }) => [
      board.captive === seat && roomWords.captive(name(seat)),
      carriesMorbo && roomWords.morbo(name(seat)),
    ]),
    ...groupIn(board, cell).map(
      ({ owner }) => owner !== undefined && roomWords.ownBoss(name(owner)),
    ),
    ...blindSides(board, cell).map(roomWords.blind),
  ];
}
