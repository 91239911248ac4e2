import type { Board } from '#shared/games/virus/board.ts';
import { inPool } from '#shared/games/virus/creatures/breeding.ts';
import { menaceOf } from '#shared/games/virus/creatures/menace.ts';
import { type Cell, neighbour, START } from '#shared/games/virus/map/grid.ts';
import { freeSpaces, groupIn, spacesTakenBy } from '#shared/games/virus/map/occupants.ts';
import type { OptionOf } from '#shared/games/virus/prompts.ts';
import { LEADERS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { ask, boardSnapshot, choices, doNext, type Play } from '../engine/play.ts';

/** V-10: an Exit that has no Leader yet, and the Leader. */
export function exitGuards(board: Board): OptionOf<'exitBoss'>[] {
  const exits = board.exits.filter((exit) => groupIn(board, exit).length === 0);
  // At level 3 both Exits get one, so which comes first is no decision.
  const cells = board.level === 3 ? exits.slice(0, 1) : exits;
  return cells.flatMap((cell) => inPool(board, LEADERS).map((figure) => ({ cell, figure })));
}

export function placeExitBoss(play: Play): void {
  const board = boardSnapshot(play);
  // A Boss lacks its figure's power, so the worst Leader is the best one to take out of the pool.
  const question = choices(exitGuards(board), ({ figure }) => -menaceOf(figure));
  ask(play, board.lead, { kind: 'exitBoss', about: {}, ...question });
}

/** V-10. The suggestion spreads the minions and leaves the room north of Start clear. */
export function placeOpeningMinion(play: Play, { left }: { left: number }): void {
  const board = boardSnapshot(play);
  const cells = Object.keys(board.rooms).filter(
    (cell) => cell !== START && freeSpaces(board, cell),
  );
  const options = cells.flatMap((cell) =>
    inPool(board, MINIONS).map((figure) => ({ cell, figure })),
  );
  const [westExit, eastExit] = board.exits;
  const spread = [neighbour(START, 'west'), eastExit, neighbour(START, 'east'), westExit];
  const crowding = (cell: Cell): number =>
    spread.includes(cell) ? spacesTakenBy(groupIn(board, cell)) * 10 + spread.indexOf(cell) : 1000;
  const question = choices(options, ({ cell, figure }) => crowding(cell) * 10 + menaceOf(figure));
  ask(play, board.lead, { kind: 'openingMinion', about: { left }, ...question });
  if (left > 1) doNext(play, { step: 'placeOpeningMinion', left: left - 1 });
}
