import type { Tables } from '#server/table/lifecycle/tables.ts';
import type { NodeApi } from './node-api.ts';

/** The servers that form a site, as one of them sees them. */
export interface Nodes {
  /** False while no table can be reached. */
  readonly isWell: boolean;
  all(): Promise<NodeApi[]>;
  /** By table, for those of them that some node has in memory. */
  holdersOf(ids: readonly string[]): Promise<Map<string, NodeApi>>;
  /** The node that has the table, which one is made to load if none has. */
  hostOf(id: string): Promise<NodeApi>;
  /** Has a node with room to spare load a table that has just been saved. */
  placeNew(id: string): Promise<unknown>;
  /** Throws if a new table could not be taken, before it is saved. */
  assertOpenForNew(): void;
}

/** The table is well, but cannot be reached just now. */
export class NodeUnreachable extends Error {
  constructor(readonly code: 'moving' | 'clusterDown') {
    super(code);
  }
}

export function loneNode(api: NodeApi, tables: Tables): Nodes {
  return {
    isWell: true,
    all: async () => [api],
    holdersOf: async (ids) =>
      new Map(ids.filter((id) => tables.isLoaded(id)).map((id) => [id, api])),
    hostOf: async () => api,
    placeNew: (id) => api.take(id),
    assertOpenForNew: () => tables.assertSpace(),
  };
}
