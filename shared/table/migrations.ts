/** Brings what one version of a game stored up to the next. It must not change what it is given. */
export interface Migration {
  state(state: unknown): unknown;
  fact?(fact: unknown): unknown;
  options?(options: unknown): unknown;
}

/** The first migration leads from version 1 to 2. One that has been released is never changed. */
export type Migrations = readonly Migration[];

/**
 * Holds the place of a deleted migration, so that later versions keep their numbers. Only one that
 * changed no facts may be deleted: a game that it once migrated still has its earlier facts.
 */
export const RETIRED: Migration = {
  state() {
    throw new Error('This version can no longer be migrated');
  },
};

/** Whether a state of this version would need a migration that has been deleted. */
export function isRetired(migrations: Migrations, version: number): boolean {
  return migrations.includes(RETIRED, version - 1);
}

export function versionOf(migrations: Migrations): number {
  return migrations.length + 1;
}

/** A state, a fact or options that some version stored, as the latest has them. */
export function migrated<T>(
  migrations: Migrations,
  from: number,
  part: keyof Migration,
  stored: T,
): T {
  return migrations
    .slice(from - 1)
    .reduce<unknown>((value, step) => step[part]?.(value) ?? value, stored) as T;
}
