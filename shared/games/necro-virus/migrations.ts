import type { Migrations } from '#shared/table/migrations.ts';

/** A change to the state, a fact, the options, or the names of cards and missions needs one. */
export const MIGRATIONS: Migrations = [];
