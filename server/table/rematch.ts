import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import { tableRefusal } from './refusals.ts';
import { wrongStatus } from './requests.ts';
import { newSeat, newTableState, seatHeldBy, type TableIds, type TableState } from './state.ts';
import type { Table } from './table.ts';
import type { Tables } from './tables.ts';

/** So that two players who ask at once get one table. */
const underWay = new WeakMap<Table, Promise<TableIds>>();

/** The same group, with the same tokens, heroes and settings. */
function nextTable({ options, access, botPace, seats, owner }: TableState): TableState {
  return {
    ...newTableState({ options, listed: false, botPace, seats: [] }),
    seats: seats.map((seat) => newSeat(seat, seat.avatar)),
    // Listing a lobby invites everyone to it, and this one is for the group.
    access: { ...access, locked: access.locked || access.listed },
    host: owner,
    owner,
    startsWhenReady: true,
  };
}

async function arrange(tables: Tables, table: Table): Promise<TableIds> {
  const ids = await tables.create(table.game, nextTable(table.state));
  const answer = await table.submit(() => ({ kind: 'rematch', ...ids }));
  if (!answer.ok) throw new Error(answer.message);
  return ids;
}

/** Makes the rematch if nobody has yet, and says there that this player is ready. */
export async function joinRematch(
  tables: Tables,
  table: Table,
  tokenHash: string,
): Promise<Answer> {
  const refusal = wrongStatus(table.state, 'ended');
  if (refusal) return refuse(refusal);
  const arranging = table.state.rematch ?? underWay.get(table) ?? arrange(tables, table);
  if (arranging instanceof Promise) underWay.set(table, arranging);
  try {
    const next = await tables.openById((await arranging).id);
    if (!next) return refuse(tableRefusal('notInRematch'));
    return await next.submit((state) => {
      const seat = seatHeldBy(state, tokenHash);
      if (seat === undefined) return refuse(tableRefusal('notInRematch'));
      const request = { type: 'ready', ready: true } as const;
      return state.status === 'lobby' ? { kind: 'request', seat, request } : OK;
    });
  } finally {
    underWay.delete(table);
  }
}
