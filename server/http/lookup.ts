import type { StoredTable } from '#server/table/journal/store.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { readCode } from '#shared/table/codes.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { ApiSetup } from './api.ts';
import { Deleted, HttpError } from './errors.ts';

/** `code` is the one that it was found by. */
export type FoundTable = StoredTable & { code: string };

/** By any of its codes, however it was typed. */
export async function findTable(
  { store, site }: Pick<ApiSetup, 'store' | 'site'>,
  typed: string,
): Promise<FoundTable> {
  const code = readCode(typed)?.code;
  const stored = code && (await store.find(code));
  const [table] = stored ? await site.summariesOnceLoaded([stored]) : [];
  if (!table && code && (await store.wasDeleted(code))) throw new Deleted('unknownTable');
  if (!table || !code) throw new HttpError(404, tableRefusal('unknownTable'));
  return { ...table, code };
}

/** Why one who has this code cannot take a seat with it. */
export function whyNotInvited({
  id,
  watchId,
  invitation = id,
  code,
}: FoundTable): Refusal | undefined {
  if (code === invitation) return undefined;
  return tableRefusal(code === watchId ? 'watchOnly' : 'invitationReplaced');
}
