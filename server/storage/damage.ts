import { UnreadableSave } from '#server/table/journal/store.ts';

export function isCorruption(error: unknown): boolean {
  return (
    error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_CORRUPT')
  );
}

/** For a `catch`: a damaged page spoils only the tables that have rows on it. */
export function asDamage(error: unknown): never {
  throw isCorruption(error) ? new UnreadableSave('damagedSave', 'a page of it is damaged') : error;
}
