export { backUpPostgres, restorePostgres } from './backup.ts';
export { lockPostgres } from './database-lock.ts';
export { openPostgresStore, visitPostgresStore } from './postgres.ts';
