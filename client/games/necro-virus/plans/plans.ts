import { reasonOf } from '#client/kit/commands/refusals.ts';
import type { Board, Survivor } from '#shared/games/necro-virus/board.ts';
import type { Attack } from '#shared/games/necro-virus/combat/attacks.ts';
import { attacksOn, oddsOf, shotOf, weaponsOf } from '#shared/games/necro-virus/combat/attacks.ts';
import type { Action } from '#shared/games/necro-virus/commands.ts';
import type { Figure } from '#shared/games/necro-virus/figures.ts';
import { areRivals, figuresAt, isSurvivor, vehicleAt } from '#shared/games/necro-virus/figures.ts';
import { whyIllegal } from '#shared/games/necro-virus/legality.ts';
import { distance, isMissionTile, isObstructed } from '#shared/games/necro-virus/map/town.ts';
import { stepsOnFoot, walkBetween } from '#shared/games/necro-virus/map/walks.ts';
import { canWork } from '#shared/games/necro-virus/missions/goals.ts';
import { hasLoot, pocketsAt } from '#shared/games/necro-virus/survivors/activation.ts';
import type { Route } from '#shared/games/necro-virus/survivors/routes.ts';
import { moveAlong, routesFor } from '#shared/games/necro-virus/survivors/routes.ts';
import { companionsAt, pursuersAt } from '#shared/games/necro-virus/survivors/steps.ts';
import { drivesFor } from '#shared/games/necro-virus/vehicles/driving.ts';
import { distinct, lowest } from '#shared/lists.ts';

/** Something that the chosen Survivor could do about a tile. */
export interface Plan {
  action: Action;
  whyNot?: string;
  route?: Route;
  /** The tile is beyond this round's reach, and the route only heads for it. */
  isPartial?: boolean;
}

function planOf(board: Board, survivor: Survivor, action: Action, more: Partial<Plan> = {}): Plan {
  return { action, whyNot: reasonOf(whyIllegal(board, survivor.seat, action)), ...more };
}

function attackPlans(board: Board, survivor: Survivor, tile: number): Plan[] {
  const isEnemy = (figure: Figure): boolean =>
    !isSurvivor(figure) || areRivals(board, figure.seat, survivor.seat);
  const enemies = figuresAt(board, tile).filter(isEnemy);
  const targets = distinct(enemies, (figure) =>
    isSurvivor(figure) ? figure.id : figure.prone,
  ).sort((one, other) => Number(one.prone) - Number(other.prone));
  return targets.flatMap(({ id }) => {
    const attacks = attacksOn(board, survivor, id);
    const plans = [...attacks, ...attacks.map((attack) => ({ ...attack, aim: true }))].map(
      (attack) => planOf(board, survivor, attack),
    );
    const legal = plans.filter(({ whyNot }) => !whyNot);
    // A quiet weapon comes before a noisy one, unless the zombies know already.
    const rank = ({ action }: Plan): number => {
      const shot = shotOf(board, survivor, action as Attack);
      return (
        Number('aim' in action) * 4 +
        Number(shot.weapon.noisy && !survivor.detected) * 2 -
        oddsOf(survivor, shot).kill
      );
    };
    const declaring = planOf(board, survivor, {
      type: 'declare',
      survivor: survivor.id,
      rival: id,
    });
    if (!declaring.whyNot) return declaring;
    return legal.length > 0
      ? legal.sort((one, other) => rank(one) - rank(other))
      : plans.slice(0, 1);
  });
}

/** With each companion who could stay behind, and then with none. */
function waysOut(board: Board, survivor: Survivor): string[][] {
  const isHindered = pursuersAt(board, survivor, survivor.tile).length > 0;
  const companions = isHindered ? companionsAt(board, survivor, survivor.tile) : [];
  return [
    ...companions.sort((one, other) => Number(other.done) - Number(one.done)).map(({ id }) => [id]),
    [],
  ];
}

function movePlans(board: Board, survivor: Survivor, tile: number): Plan[] {
  const routes = routesFor(board, survivor);
  const nearest = lowest(
    [...routes.keys()],
    (one) =>
      walkBetween(board, one, tile) +
      (routes.get(one)?.[0]?.noticed ?? 0) / 2 +
      (routes.get(one)?.[0]?.attacks ?? 0) / 9,
  );
  if (nearest === undefined || nearest === survivor.tile || isObstructed(board.town, tile))
    return [
      planOf(board, survivor, {
        type: 'move',
        survivor: survivor.id,
        path: [
          stepsOnFoot(board, survivor.tile).find(
            (one) =>
              walkBetween(board, one, tile) < walkBetween(board, survivor.tile, tile) &&
              !isObstructed(board.town, tile),
          ) ?? tile,
        ],
      }),
    ];
  return (routes.get(nearest) ?? []).flatMap((route) =>
    waysOut(board, survivor).map((distractors) =>
      planOf(board, survivor, moveAlong(survivor, route, distractors), {
        route,
        isPartial: nearest !== tile,
      }),
    ),
  );
}

function ridingPlans(board: Board, survivor: Survivor, tile: number): Plan[] {
  const { id } = survivor;
  const drives = [drivesFor(board, survivor), drivesFor(board, survivor, -1)].flatMap(
    (all) => all.get(tile)?.path.join() ?? [],
  );
  const paths =
    drives.length > 0 ? distinct(drives).map((path) => path.split(',').map(Number)) : [[tile]];
  const exits = stepsOnFoot(board, survivor.tile).includes(tile) ? waysOut(board, survivor) : [];
  const gettingOut = exits.map((distractors) =>
    planOf(board, survivor, { type: 'debark', survivor: id, tile, distractors }),
  );
  const driving = paths.map((path) =>
    planOf(board, survivor, { type: 'drive', survivor: id, path }),
  );
  // A tap beside the vehicle means getting out, unless it is on the goal.
  return isMissionTile(board.town, tile)
    ? [...driving, ...gettingOut]
    : [...gettingOut, ...driving];
}

function travelPlans(board: Board, survivor: Survivor, tile: number): Plan[] {
  if (tile === survivor.tile) return [];
  if (vehicleAt(board, survivor.tile)) return ridingPlans(board, survivor, tile);
  if (!vehicleAt(board, tile) || distance(board.town, survivor.tile, tile) > 1)
    return movePlans(board, survivor, tile);
  return waysOut(board, survivor).map((distractors) =>
    planOf(board, survivor, { type: 'board', survivor: survivor.id, tile, distractors }),
  );
}

/** What can be done comes first, and a shot that is sure to miss last of those. */
export function plansFor(board: Board, survivor: Survivor, tile: number): Plan[] {
  const rank = ({ action, whyNot }: Plan): number =>
    whyNot
      ? 2
      : Number(action.type === 'attack' && shotOf(board, survivor, action).blocker !== undefined);
  return [...attackPlans(board, survivor, tile), ...travelPlans(board, survivor, tile)].sort(
    (one, other) => rank(one) - rank(other),
  );
}

/** What a Survivor can do on its own tile, with no target. */
export function deedsFor(board: Board, survivor: Survivor): Plan[] {
  const { id, tile } = survivor;
  const pockets = distinct(pocketsAt(board, tile), ({ chits }) => [...chits].sort().join());
  const actions: (Action | false)[] = [
    survivor.prone && { type: 'stand', survivor: id },
    ...pockets.map((pocket): Action => ({ type: 'scrounge', survivor: id, pocket: pocket.tile })),
    pockets.length === 0 && hasLoot(board, tile) && { type: 'scrounge', survivor: id },
    canWork(board, survivor.seat, tile) && { type: 'work', survivor: id },
    ...[false, true].flatMap((mounted) =>
      weaponsOf(board, survivor, mounted).jammed.map(
        (weapon): Action => ({ type: 'repair', survivor: id, weapon, mounted }),
      ),
    ),
  ];
  return actions.flatMap((action) => (action ? planOf(board, survivor, action) : []));
}
