/** What makes this process the only one to hold a table, where several share a store. */
export interface Ownership {
  /** Nothing if another has it. `tookOver` says that its last owner may still believe it does. */
  acquire(id: string): Promise<{ tookOver: boolean } | undefined>;
  release(id: string): Promise<void>;
}

export class OwnedElsewhere extends Error {}

export const SOLE_OWNERSHIP: Ownership = {
  acquire: async () => ({ tookOver: false }),
  release: async () => undefined,
};
