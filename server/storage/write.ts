import type { Compilable } from 'kysely';

/** Runs some statements in order, all or none. It resolves once they are on the disk. */
export type Write = (statements: readonly Compilable[]) => Promise<void>;
