import { words } from '#client/wording/virus.ts';
import type { Board } from '#shared/virus/board.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { roomAt } from '#shared/virus/map.ts';
import { groupIn, heroesIn } from '#shared/virus/occupants.ts';
import { blindSides } from '../layers/walls.ts';

/** What the variants have put in a room, a line each. */
export function variantLines(
  board: Board,
  cell: Cell,
  name: (seat: number) => string,
): (string | false | undefined)[] {
  const [{ colour, calm }, { child }] = [roomAt(board, cell), board];
  return [
    colour === 'multi' && words.room.multicolour,
    calm && words.room.smoke,
    child?.cell === cell &&
      (child.follows === undefined
        ? words.room.childAlone
        : words.room.childFollows(name(child.follows))),
    ...heroesIn(board, cell).flatMap(({ seat, carriesMorbo }) => [
      board.captive === seat && words.room.captive(name(seat)),
      carriesMorbo && words.room.morbo(name(seat)),
    ]),
    ...groupIn(board, cell).map(
      ({ owner }) => owner !== undefined && words.room.ownBoss(name(owner)),
    ),
    ...blindSides(board, cell).map(words.room.blind),
  ];
}
