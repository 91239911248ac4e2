import { count, sum } from '#shared/lists.ts';
import type { Board, Survivor } from '../board.ts';
import { areRivals, survivorsAt, vehicleAt } from '../figures.ts';
import { isMissionTile } from '../map/town.ts';
import { IN_THE_AIR } from '../vocabulary.ts';

export interface GoalPart {
  name: 'pockets' | 'everyoneIn' | 'relays' | 'enoughIn' | 'fuel' | 'exit';
  has: number;
  wanted: number;
}

export const RIDERS_AT_THE_EXIT = 2;

export function sheltered(board: Board): Survivor[] {
  return survivorsAt(board, board.town.marked ?? IN_THE_AIR);
}

export const fuelHeld = ({ players }: Board): number => sum(players, ({ depot }) => depot.fuel);

/** Nothing in a mission of scores. */
export function goalOf(board: Board): GoalPart[] {
  const { quota: wanted, players, survivors, claims, town } = board;
  switch (board.mission) {
    case 'lesson':
      return [
        { name: 'pockets', has: sum(players, ({ emptied }) => emptied), wanted },
        { name: 'everyoneIn', has: sheltered(board).length, wanted: Math.max(1, survivors.length) },
      ];
    case 'relay':
      return [
        { name: 'relays', has: claims.length, wanted },
        { name: 'enoughIn', has: sheltered(board).length, wanted: players.length },
      ];
    case 'convoy':
      return [
        { name: 'fuel', has: fuelHeld(board), wanted },
        {
          name: 'exit',
          has: count(
            survivors,
            ({ tile }) => isMissionTile(town, tile) && vehicleAt(board, tile) !== undefined,
          ),
          wanted: RIDERS_AT_THE_EXIT,
        },
      ];
    default:
      return [];
  }
}

export function isGoalMet(board: Board): boolean {
  return board.mode === 'cooperative' && goalOf(board).every(({ has, wanted }) => has >= wanted);
}

/** Whether a player's Survivor would get anything by working this tile (NV-65). */
export function canWork(board: Board, seat: number, tile: number): boolean {
  const claim = board.claims.find((one) => one.tile === tile);
  return (
    isMissionTile(board.town, tile) &&
    board.mission !== 'convoy' &&
    (!claim || areRivals(board, claim.seat, seat))
  );
}
