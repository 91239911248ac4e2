import { withoutCode } from '#shared/table/codes.ts';
import type { Table } from '../table.ts';

/** Spectators read what players type, and must never be handed an invitation by it. */
export function withoutInvitations({ record, state }: Table, text: string): string {
  // Most names are too short to hold one, and the search is slow to compile.
  if (text.length < record.id.length) return text;
  const { rematch, invitations = [] } = state;
  return [record.id, ...invitations, ...(rematch ? [rematch.id] : [])].reduce(withoutCode, text);
}
