import type { Migrations } from '#shared/table/migrations.ts';

/** A change to the state, a fact, the options, the map or a card's name needs one. */
export const MIGRATIONS: Migrations = [];
