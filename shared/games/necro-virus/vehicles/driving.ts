import { range } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { Board, Survivor } from '../board.ts';
import { playerAt, survivorsAt, vehicleAt, zombiesAt } from '../figures.ts';
import { adjacentTo, isBuilding, isObstructed, sharesEdge, stepsFrom } from '../map/town.ts';
import { ensure, refusal } from '../refusals.ts';
import { activationOf } from '../survivors/activation.ts';
import { COSTS, DRIVE_TILES, SEATS_IN_A_VEHICLE } from '../vocabulary.ts';

export function canDriveOnto(board: Board, tile: number): boolean {
  return !isBuilding(board.town, tile) && !vehicleAt(board, tile);
}

/** NV-42. From a room, only a doorstep is within reach. */
export function whyCannotBoard(
  board: Board,
  { tile: from, seat }: Survivor,
  tile: number,
): Refusal | undefined {
  const reach = (isBuilding(board.town, from) ? stepsFrom : adjacentTo)(board.town, from);
  const riders = survivorsAt(board, tile);
  return (
    ensure(!vehicleAt(board, from), 'isRiding') ??
    ensure(reach.includes(tile) && vehicleAt(board, tile), 'noVehicle') ??
    ensure(
      riders.every((rider) => rider.seat === seat),
      'crewed',
    ) ??
    ensure(riders.length < SEATS_IN_A_VEHICLE, 'vehicleFull')
  );
}

/** NV-45. A Drive that is under way has been paid for. */
export function whyCannotSetOff(board: Board, survivor: Survivor): Refusal | undefined {
  const [vehicle, { driving, role }] = [
    vehicleAt(board, survivor.tile),
    activationOf(board, survivor),
  ];
  if (!vehicle) return refusal('notRiding');
  if (driving > 0) return undefined;
  return (
    ensure(!survivor.prone, 'isProne') ??
    ensure(!vehicle.wrecked, 'wrecked') ??
    ensure(!vehicle.driven, 'hasDriven') ??
    ensure(zombiesAt(board, survivor.tile).length === 0, 'infested') ??
    ensure(role !== 'gunner', 'otherRole') ??
    ensure(survivor.points >= COSTS.drive, 'tooFewPoints') ??
    ensure(playerAt(board, survivor.seat).depot.fuel >= vehicle.card.fuel, 'noFuel')
  );
}

export function whyCannotDrive(
  board: Board,
  survivor: Survivor,
  path: readonly number[],
): Refusal | undefined {
  const isStep = (tile: number, at: number): boolean =>
    adjacentTo(board.town, path[at - 1] ?? survivor.tile).includes(tile) &&
    (tile === survivor.tile || canDriveOnto(board, tile));
  return (
    whyCannotSetOff(board, survivor) ??
    ensure(path.length <= (activationOf(board, survivor).driving || DRIVE_TILES), 'tooFar') ??
    ensure(path.every(isStep), 'noRoad')
  );
}

export interface Drive {
  path: number[];
  toll: number;
}

/** By tile, the drive with the least toll. By default it avoids Survivors, and then obstructed road. */
export function drivesFor(board: Board, survivor: Survivor, zombieToll = 0): Map<number, Drive> {
  const drives = new Map<number, Drive>();
  if (survivor.done || whyCannotSetOff(board, survivor)) return drives;
  const tollAt = (from: number, tile: number): number =>
    survivorsAt(board, tile).length * 20 +
    Number(isObstructed(board.town, tile)) * 4 +
    zombiesAt(board, tile).length * zombieToll +
    (sharesEdge(board.town, from, tile) ? 0.01 : 0.011);
  let front: Drive[] = [{ path: [], toll: 0 }];
  for (const _ of range(activationOf(board, survivor).driving || DRIVE_TILES)) {
    const improved = new Map<number, Drive>();
    for (const { path, toll } of front) {
      const from = path.at(-1) ?? survivor.tile;
      for (const tile of adjacentTo(board.town, from)) {
        const next = toll + tollAt(from, tile);
        if (
          !canDriveOnto(board, tile) ||
          path.includes(tile) ||
          next >= (drives.get(tile)?.toll ?? Number.POSITIVE_INFINITY)
        )
          continue;
        for (const best of [drives, improved])
          best.set(tile, { path: [...path, tile], toll: next });
      }
    }
    front = [...improved.values()];
  }
  return drives;
}
