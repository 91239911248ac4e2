// Keeping out those whom the host does not want.
import { LIMITS } from '#server/limits.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { distinctName } from '#shared/table/text.ts';
import type { Blocked, TableState } from '../state.ts';

export function isBlocked({ blocked = [] }: TableState, playerHash: string | undefined): boolean {
  return blocked.some((one) => one.playerHash === playerHash);
}

export function block(
  table: TableState,
  { name, playerHash }: Pick<Blocked, 'name'> & Partial<Blocked>,
): Refusal | undefined {
  const { blocked = [] } = table;
  if (playerHash === undefined) return tableRefusal('cannotBlock');
  if (playerHash === table.seats[table.host]?.playerHash) return tableRefusal('notYourself');
  if (isBlocked(table, playerHash)) return undefined;
  if (blocked.length >= LIMITS.perTable.blocked) return tableRefusal('tooManyBlocked');
  const names = blocked.map((one) => one.name);
  table.blocked = [...blocked, { name: distinctName(name, names), playerHash }];
  return undefined;
}

export function unblock(table: TableState, name: string): void {
  table.blocked = (table.blocked ?? []).filter((one) => one.name !== name);
}

export function replaceInvitation(table: TableState, code: string): Refusal | undefined {
  const { invitations = [] } = table;
  if (invitations.length >= LIMITS.perTable.invitations) return tableRefusal('tooManyInvitations');
  table.invitations = [...invitations, code];
  // The list on the front page would hand the new one to everyone.
  table.access.listed = false;
  return undefined;
}
