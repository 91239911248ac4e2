// How a group of creatures moves (V-52 to V-55). The rules carry out what these functions say, and
// the forecast, the order of moves and the bots' answers are worked out from the same.

import { distinct, required } from '#shared/lists.ts';
import type { Board, Creature } from '../board.ts';
import { type Cell, type EdgeId, edgeOf, sideToward } from '../map/grid.ts';
import { roomAt, tokenOn } from '../map/map.ts';
import { groupIn, heroesIn, holdsBoss, marchersIn } from '../map/occupants.ts';
import type { Squeeze } from '../prompts.ts';
import { roomBonus } from './pace.ts';
import { barrierWorth, groupWorth, squeezesInto } from './passage.ts';
import { senseFrom } from './senses.ts';

/** What is left of a group's move. */
export interface MoveLeft {
  steps: number;
  /** The rooms whose bonus it has had. */
  bonusesTaken: Cell[];
}

export type GroupStep =
  | { stoppedBy: 'door' | 'barrier' | 'crowd' }
  | {
      stoppedBy?: undefined;
      breaks?: { edge: EdgeId; kind: 'door' | 'barrier' };
      /** The ways in which it can enter. With more than one, the Lead chooses. */
      squeezes: Squeeze[];
    };

export interface Arrival {
  /** Where each creature that was in either room, and is affected, now stands. None of them lies. */
  places: { id: string; cell: Cell }[];
  /** The rooms whose explosives go off, in order. */
  blasts: Cell[];
  moveLeft: MoveLeft;
}

/** V-54: a group that senses nothing as its move begins lies down, or if it was lying leaves. */
export function restOf(board: Board, cell: Cell): 'liesDown' | 'leaves' | undefined {
  if (holdsBoss(board, cell) || senseFrom(board, cell)) return undefined;
  return marchersIn(board, cell).every(({ lying }) => lying) ? 'leaves' : 'liesDown';
}

/** V-52: a group stops when its steps are used up, and in a hero's room. */
export function canStep(board: Board, cell: Cell, { steps }: MoveLeft): boolean {
  return steps > 0 && marchersIn(board, cell).length > 0 && heroesIn(board, cell).length === 0;
}

/** V-55: what happens when a group steps toward a connected room. */
export function stepOf(board: Board, group: readonly Creature[], from: Cell, to: Cell): GroupStep {
  const side = required(sideToward(from, to), 'side');
  const token = tokenOn(board, from, side);
  const kind = token?.closed ? 'door' : token?.kind === 'barrier' ? 'barrier' : undefined;
  if (kind) {
    const worth = kind === 'door' ? 1 + heroesIn(board, to).length : barrierWorth(token?.bars ?? 0);
    if (worth >= groupWorth(group)) return { stoppedBy: kind };
  }
  const squeezes = squeezesInto(board, group, to);
  if (squeezes.length === 0) return { stoppedBy: 'crowd' };
  return { breaks: kind && { edge: edgeOf(from, side), kind }, squeezes };
}

/**
 * How a step ends, once the way of entering is chosen. V-52: the group gets the room's bonus, and
 * shares the `joinedSteps` of a group there that has yet to move.
 */
export function arrivalOf(
  board: Board,
  { from, to, entering, pushed }: Squeeze & { from: Cell; to: Cell },
  { steps, bonusesTaken }: MoveLeft,
  joinedSteps = 0,
): Arrival {
  const ids = [...entering, ...groupIn(board, to).map(({ id }) => id)];
  const bonus = bonusesTaken.includes(to) ? 0 : roomBonus(roomAt(board, to));
  return {
    places: ids.map((id) => ({ id, cell: pushed.includes(id) ? from : to })),
    blasts: pushed.length > 0 ? [from, to] : [to],
    moveLeft: {
      steps: Math.max(steps - 1 + bonus, joinedSteps),
      bonusesTaken: distinct([...bonusesTaken, to]),
    },
  };
}
