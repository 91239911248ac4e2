import { clauses, isolated, sentences } from '#client/kit/grammar.ts';
import type { Board, Survivor } from '#shared/games/necro-virus/board.ts';
import { survivorsAt, vehicleAt, zombiesAt } from '#shared/games/necro-virus/figures.ts';
import { isMissionTile, isObstructed } from '#shared/games/necro-virus/map/town.ts';
import { count } from '#shared/lists.ts';
import type { NameOf } from '../model.ts';
import { figureName, resourceList, vehicleName, zombies } from '../nouns.ts';
export function statusOf({ prone, detected, bitten, jammed }: Survivor): string {
  return clauses([
    detected ? 'detected' : 'undetected',
    prone && 'prone',
    bitten && 'bitten',
    jammed.length > 0 && 'jammed',
  ]);
}

function groundOf(board: Board, tile: number, nameOf: NameOf): string {
  const { town } = board;
  const pockets = board.pockets.filter(
    (pocket) => pocket.tile === tile || pocket.building === tile,
  );
  const [chits, claim] = [
    pockets.flatMap((pocket) => pocket.chits),
    board.claims.find((one) => one.tile === tile),
  ];
  if (isObstructed(town, tile)) return 'Obstructed road: for vehicles only.';
  if (isMissionTile(town, tile))
    return claim
      ? `Worked by ${isolated(nameOf(claim.seat))}.`
      : 'A mission tile, which zombies cannot enter.';
  if (pockets.length === 0) return 'Clear road.';
  return chits.length > 0
    ? `${resourceList(chits)} to scrounge inside.`
    : 'Nothing is left to scrounge.';
}

export function describeTile(board: Board, tile: number, nameOf: NameOf): string {
  const [vehicle, dead] = [vehicleAt(board, tile), zombiesAt(board, tile)];
  const prone = count(dead, (zombie) => zombie.prone);
  return sentences([
    groundOf(board, tile, nameOf),
    board.cargo.some((marker) => marker.tile === tile) && 'Cargo.',
    vehicle &&
      `${vehicleName(vehicle.card.name)}${vehicle.wrecked ? ', broken down' : `: ${vehicle.card.fuel} Fuel a Drive`}.`,
    ...survivorsAt(board, tile).map(
      (one) => `${figureName(one.id)} (${isolated(nameOf(one.seat))}): ${statusOf(one)}.`,
    ),
    dead.length > 0 && `${zombies(dead.length)}${prone > 0 ? `, ${prone} prone` : ''}.`,
  ]);
}

export const mapWords = {
  title: 'The town',
  goal: 'Goal',
  wreck: 'Wreck',

  verdicts: {
    detected: 'Detected',
    unseen: 'Unseen',
    blocked: 'Blocked',
    jam: 'Jammed',
    miss: 'Miss',
    prone: 'Down',
    kill: 'Kill',
    bitten: 'Bitten',
    turned: 'Turns',
    holds: 'Holds on',
    breakdown: 'Broken down',
    burn: '−1 Fuel',
    stall: 'Stalls',
    fine: 'Through',
    short: 'Short way',
    long: 'Long way',
    sealed: 'Sealed',
  },
};
