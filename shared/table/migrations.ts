/** Brings what one version of a game stored up to the next. It must not change what it is given. */
export interface Migration {
  state(state: unknown): unknown;
  fact?(fact: unknown): unknown;
  options?(options: unknown): unknown;
}

/** The first migration leads from version 1 to 2. One that has been released is never changed. */
export type Migrations = readonly Migration[];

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
