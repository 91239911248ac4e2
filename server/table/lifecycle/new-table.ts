import { versionOf } from '#shared/table/migrations.ts';
import type { Game } from '../game.ts';
import { newCode } from '../ids.ts';
import type { Store, TableRecord } from '../journal/store.ts';
import { playersOf, summaryOf } from '../journal/summary.ts';
import type { TableState } from '../state.ts';
import type { Services } from '../table.ts';
import { logMade } from './log-lines.ts';

export async function saveNewTable(
  { store, wall, log }: Services & { store: Store },
  game: Game,
  state: TableState,
  seed: Uint8Array,
): Promise<TableRecord> {
  const record = { id: newCode('table'), watchId: newCode('watch'), game: game.id, seed };
  const snapshot = { sequence: 0, version: versionOf(game.migrations), state };
  await store.create(record, summaryOf(game, state), snapshot, wall.now(), playersOf(game, state));
  logMade(log, record);
  return record;
}
