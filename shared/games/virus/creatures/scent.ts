import type { Board } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { distancesFrom, isAirOpen, isConnected } from '../map/map.ts';

type Scent = ReadonlyMap<Cell, number>;

/** Group after group smells the same few heroes, so the scents of the last map are kept. */
let last: (Pick<Board, 'rooms' | 'edges'> & { scents: Map<string, Scent> }) | undefined;

/** Steps from a prey's room to each room in which it is smelt. A keen nose ignores doors (V-53). */
export function scentFrom(board: Board, prey: Cell, keen: boolean, range: number): Scent {
  const { rooms, edges } = board;
  const spread = (): Scent => distancesFrom(board, prey, keen ? isConnected : isAirOpen, range);
  if (last?.rooms !== rooms || last.edges !== edges) {
    if (!Object.isFrozen(rooms) || !Object.isFrozen(edges)) return spread();
    last = { rooms, edges, scents: new Map() };
  }
  const key = `${prey} ${keen} ${range}`;
  const scent = last.scents.get(key) ?? spread();
  last.scents.set(key, scent);
  return scent;
}
