import { type Migrations, RETIRED } from '#shared/table/migrations.ts';

/** Version 1 was never released. They are shared because the client migrates replays. */
export const MIGRATIONS: Migrations = [RETIRED];
