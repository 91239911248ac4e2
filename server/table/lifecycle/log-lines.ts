// The log names a table by its watch code, and never names a player.
import type { Logger } from 'pino';
import type { TableRecord } from '../journal/store.ts';
import type { TableState } from '../state.ts';

export function logMade(log: Logger, { watchId, game }: TableRecord): void {
  log.info({ table: watchId, game }, 'table made');
}

export function logProgress(
  log: Logger,
  { watchId, game }: TableRecord,
  before: TableState,
  after: TableState,
): void {
  if (before.status === after.status) return;
  const fields = { table: watchId, game, seats: after.seats.length };
  if (!before.game && after.game) log.info(fields, 'game started');
  if (after.status === 'ended') log.info({ ...fields, cutOff: after.cutOff }, 'game ended');
}
