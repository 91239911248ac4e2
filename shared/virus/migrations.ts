import type { Migrations } from '#shared/table/migrations.ts';

/** They are shared because the client, too, must read a replay that an older version saved. */
export const MIGRATIONS: Migrations = [];
