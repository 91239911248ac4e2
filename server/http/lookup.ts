import { hashToken } from '#server/table/ids.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { seatHeldBy } from '#server/table/state.ts';
import type { Store, StoredTable } from '#server/table/store.ts';
import type { Table } from '#server/table/table.ts';
import type { Tables } from '#server/table/tables.ts';
import { readCode } from '#shared/table/codes.ts';
import { HttpError } from './errors.ts';

/** By either of its codes, however it was typed. `invited` says that it was not the watch code. */
export async function findTable(
  { store, tables }: { store: Store; tables: Tables },
  typed: string,
): Promise<StoredTable & { invited: boolean }> {
  const code = readCode(typed)?.code;
  const table = code && (await store.find(code));
  if (!table) throw new HttpError(404, tableRefusal('unknownTable'));
  return { ...tables.asItWillOpen(table), invited: code === table.id };
}

/** The hash of a token, if it holds a seat at the table. */
export function checkToken(table: Table, token: string): string {
  const tokenHash = hashToken(token);
  if (seatHeldBy(table.state, tokenHash) !== undefined) return tokenHash;
  throw new HttpError(401, tableRefusal('wrongToken'));
}
