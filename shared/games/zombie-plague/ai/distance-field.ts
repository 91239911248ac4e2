import type { Board, Human } from '../board.ts';
import { CAR } from '../content/map.ts';
import { pointsEachTurn, unbarricadeCost } from '../humans/actions.ts';
import { DIRECTIONS, type Pose } from '../map/grid.ts';
import { CAR_DOORS, isBarricaded, isGround, linksFrom, SQUARES } from '../map/house.ts';
import { placeOf } from '../map/walks.ts';
import { WINDOW_COST } from '../numbers.ts';

export const UNREACHABLE = 200;
/** What it is worth walking round, in action points. */
const DETOUR = { zombie: 6, human: 1, barricade: 3 };

/** Somewhere to stand, and how much less it is wanted than the best, in action points. */
export interface Destination extends Pose {
  handicap: number;
}

/** The action points from any pose to the nearest goal, over as many turns as it takes. */
export type Field = (pose: Pose) => number;

function stateOf({ square, facing }: Pose): number {
  return placeOf(square) * 4 + DIRECTIONS.indexOf(facing);
}

/** A human's every step can be retraced at the same cost, so it can be measured from the goals. */
export function fieldOf(board: Board, human: Human, goals: readonly Destination[]): Field {
  const costs = new Uint8Array(SQUARES.length * 4).fill(UNREACHABLE);
  const byCost: number[][] = [];
  const reach = (state: number, cost: number): void => {
    if (cost >= (costs[state] ?? 0)) return;
    costs[state] = cost;
    byCost[cost] ??= [];
    byCost[cost].push(state);
  };
  const crowding = new Map([
    ...Object.values(board.humans).map(({ square }) => [square, DETOUR.human] as const),
    ...Object.values(board.zombies).map(({ square }) => [square, DETOUR.zombie] as const),
    [human.square, 0],
  ]);
  const canClear = pointsEachTurn(human) >= unbarricadeCost(human);
  const clearing = canClear ? unbarricadeCost(human) + DETOUR.barricade : UNREACHABLE;

  for (const goal of goals) reach(stateOf(goal), goal.handicap);
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const state of byCost[cost] ?? []) {
      if (costs[state] !== cost) continue;
      const [square = '', facing] = [SQUARES[state >> 2], state % 4];
      for (const turn of [1, 3]) reach(state - facing + ((facing + turn) % 4), cost + 1);
      const leaving = cost + (crowding.get(square) ?? 0);
      for (const { to, direction, opening } of linksFrom(board, square)) {
        const isSideways = direction && DIRECTIONS.indexOf(direction) % 2 !== facing % 2;
        if (isSideways || !isGround(board, to)) continue;
        const step = opening?.kind === 'window' ? WINDOW_COST : 1;
        reach(
          placeOf(to) * 4 + facing,
          leaving + step + (isBarricaded(board, opening) ? clearing : 0),
        );
      }
    }
  }

  const field: Field = (pose) => costs[stateOf(pose)] ?? UNREACHABLE;
  const fromCar = 1 + Math.min(...CAR_DOORS.map((square) => field({ square, facing: 'east' })));
  const inCar = goals.some(({ square }) => square === CAR) ? 0 : Math.min(fromCar, UNREACHABLE);
  return (pose) => (pose.square === CAR ? inCar : field(pose));
}
