import type { Board } from '../board.ts';
import type { Cell } from '../map/grid.ts';

/** What has been worked out about sensing on one map. None of it depends on where creatures stand. */
export interface SenseMemory {
  /** By the room that looks: the rooms up to the nearest prey, for each side that has one. */
  views: Map<Cell, Cell[][]>;
  /** By the prey's room, the nose and the range: the steps to each room in which it is smelt. */
  scents: Map<string, ReadonlyMap<Cell, number>>;
  /** By the room that senses: the first steps toward what it smells, and toward what it hears. */
  smelt: Record<Nose, Map<Cell, Cell[]>>;
  heard: Map<Cell, Cell[]>;
  /** The rooms with cubes in them. */
  noisy?: Cell[];
}

/** A keen nose ignores doors and distance (V-53). */
export type Nose = 'keen' | 'plain';

/** A forecast goes back and forth between the real map and a few with a door or a mine gone. */
const MOST_KEPT = 4;

type Sensible = Pick<Board, 'rooms' | 'edges' | 'heroes' | 'child' | 'event' | 'standingEffects'>;

/** The last used comes first. */
const kept: { parts: Sensible; memory: SenseMemory }[] = [];

function sensesAlike(one: Sensible, other: Sensible): boolean {
  return (
    one.rooms === other.rooms &&
    one.edges === other.edges &&
    one.heroes === other.heroes &&
    one.child === other.child &&
    one.event === other.event &&
    one.standingEffects === other.standingEffects
  );
}

/**
 * Group after group senses the same heroes on the same map, step after step, so the findings for
 * the last few maps are kept. A board that can still change gets an empty memory each time.
 */
export function senseMemoryOf(board: Board): SenseMemory {
  const at = kept.findIndex(({ parts }) => sensesAlike(parts, board));
  if (at > 0) kept.unshift(...kept.splice(at, 1));
  if (at >= 0 && kept[0]) return kept[0].memory;

  const memory: SenseMemory = {
    views: new Map(),
    scents: new Map(),
    smelt: { keen: new Map(), plain: new Map() },
    heard: new Map(),
  };
  const { rooms, edges, heroes, child, event, standingEffects } = board;
  const parts = { rooms, edges, heroes, child, event, standingEffects };
  if (Object.values(parts).every(Object.isFrozen)) {
    kept.unshift({ parts, memory });
    kept.splice(MOST_KEPT);
  }
  return memory;
}
