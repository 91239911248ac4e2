import { allLowest, distinct, lowest } from '#shared/lists.ts';
import type { Board, Survivor, Zombie } from '../board.ts';
import type { Figure } from '../figures.ts';
import { survivorsAt, vehicleAt } from '../figures.ts';
import { distance, isBuilding, stepsFrom } from '../map/town.ts';
import { isOpen, NO_WALK, walksTo } from '../map/walks.ts';
import { SENSING_RANGE } from '../vocabulary.ts';

/** The detected Survivors that a zombie senses and that are nearest to it (NV-54). */
export function nearestPrey({ town, survivors }: Board, { tile }: Zombie): Survivor[] {
  const sensed = survivors.filter(
    (one) => one.detected && distance(town, tile, one.tile) <= SENSING_RANGE,
  );
  return allLowest(sensed, (one) => distance(town, tile, one.tile));
}

export function targetsOf(board: Board, zombie: Zombie, prey: number): Survivor[] {
  return nearestPrey(board, zombie).filter(({ seat }) => seat === prey);
}

/** Where a zombie may end its move toward a target. That is its own tile if it cannot get nearer (NV-55). */
export function stepsToward(board: Board, zombie: Zombie, target: Survivor): number[] {
  const { town } = board;
  const isRiding = ({ tile }: Figure): boolean => vehicleAt(board, tile) !== undefined;
  const isHeld =
    distance(town, zombie.tile, target.tile) === 1 && nearestPrey(board, zombie).every(isRiding);
  if (isRiding(zombie) || isHeld) return [zombie.tile];
  const walks = walksTo(board, target.tile, 'zombie');
  const steps = stepsFrom(town, zombie.tile).filter(
    (tile) =>
      (walks[tile] ?? NO_WALK) < (walks[zombie.tile] ?? NO_WALK) &&
      (isOpen(board, tile) || (tile === target.tile && isBuilding(town, tile))),
  );
  return steps.length > 0 ? steps : [zombie.tile];
}

export function stepChoices(board: Board, zombie: Zombie, prey: number): number[] {
  return distinct(
    targetsOf(board, zombie, prey).flatMap((target) => stepsToward(board, zombie, target)),
  );
}

/** NV-64 */
export function automaticStep(board: Board, zombie: Zombie, prey: number): number {
  const rank = ({ tile, bitten }: Survivor): number =>
    (walksTo(board, tile, 'zombie')[zombie.tile] ?? NO_WALK) * 4 +
    Number(vehicleAt(board, tile) !== undefined) * 2 +
    Number(!bitten);
  const target = lowest(targetsOf(board, zombie, prey), rank);
  return (
    (target &&
      lowest(stepsToward(board, zombie, target), (tile) =>
        distance(board.town, tile, target.tile),
      )) ??
    zombie.tile
  );
}

export function victimsAt(board: Board, tile: number): Survivor[] {
  return survivorsAt(board, tile).filter(({ detected }) => detected);
}

/** NV-64 */
export function automaticVictim(victims: readonly Survivor[], prey: number): Survivor | undefined {
  return lowest(
    victims,
    ({ seat, bitten, prone }) => Number(seat !== prey) * 4 + Number(!bitten) * 2 + Number(prone),
  );
}

export interface Hunter {
  zombie: Zombie;
  /** Where the automatic horde would move it. */
  step: number;
}

/** The zombies that would come for a Survivor if it were detected where it is, with nobody else moving. */
export function huntersOf(board: Board, survivor: Survivor): Hunter[] {
  const hunted = { ...survivor, detected: true };
  const near = board.zombies.filter(
    ({ prone, tile }) => !prone && distance(board.town, tile, survivor.tile) <= SENSING_RANGE,
  );
  const then = {
    ...board,
    survivors: board.survivors.map((one) => (one.id === survivor.id ? hunted : one)),
  };
  return near
    .filter((zombie) => nearestPrey(then, zombie).includes(hunted))
    .map((zombie) => ({
      zombie,
      step:
        lowest(stepsToward(then, zombie, hunted), (tile) =>
          distance(board.town, tile, hunted.tile),
        ) ?? zombie.tile,
    }));
}
