import type { StoredTable } from '#server/table/journal/store.ts';
import { readCode } from '#shared/table/codes.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { ApiSetup } from './api.ts';
import { DeletedTable, HttpError } from './errors.ts';

/** `invited` says that it was not found by its watch code. */
export type FoundTable = StoredTable & { invited: boolean };

/** By either of its codes, however it was typed. */
export async function findTable({ store, site }: ApiSetup, typed: string): Promise<FoundTable> {
  const code = readCode(typed)?.code;
  const stored = code && (await store.find(code));
  const [table] = stored ? await site.summariesOnceLoaded([stored]) : [];
  if (!table && code && (await store.wasDeleted(code))) throw new DeletedTable();
  if (!table) throw new HttpError(404, tableRefusal('unknownTable'));
  return { ...table, invited: code === table.id };
}
