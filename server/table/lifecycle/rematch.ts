import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { wrongStatus } from '../engine/requests.ts';
import type { Game } from '../game.ts';
import { newSeat, newTableState, seatOf, type TableIds, type TableState } from '../state.ts';
import type { Table } from '../table.ts';

/** Where the next table is made and reached, which may be on another node. */
interface RematchSite {
  create(game: Game, state: TableState): Promise<TableIds>;
  /** Nothing if the table has been deleted. */
  askById(
    id: string,
    call: 'readyForRematch',
    terms: { tokenHash: string },
  ): Promise<Answer | undefined>;
}

/** So that two players who ask at once get one table. */
const underWay = new WeakMap<Table, Promise<TableIds>>();

/** The same group, with the same tokens, player keys, figures and settings. */
function nextTable({ campaign }: Game, last: TableState): TableState {
  const { access, botPace, seats, owner, game: played } = last;
  const options = campaign && played ? campaign.nextOptions(last.options, played) : last.options;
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

async function arrange(site: RematchSite, table: Table): Promise<TableIds> {
  const ids = await site.create(table.game, nextTable(table.game, table.state));
  const answer = await table.submit(() => ({ kind: 'rematch', ...ids }));
  if (!answer.ok) throw new Error(answer.message);
  return ids;
}

/** Makes the rematch if nobody has yet, and says there that this player is ready. */
export async function joinRematch(
  site: RematchSite,
  table: Table,
  tokenHash: string,
): Promise<Answer> {
  const refusal = wrongStatus(table.state, 'ended');
  if (refusal) return refuse(refusal);
  const arranging = table.state.rematch ?? underWay.get(table) ?? arrange(site, table);
  if (arranging instanceof Promise) underWay.set(table, arranging);
  try {
    const answer = await site.askById((await arranging).id, 'readyForRematch', { tokenHash });
    return answer ?? refuse(tableRefusal('notInRematch'));
  } finally {
    underWay.delete(table);
  }
}

export function readyForRematch(
  next: Table,
  { tokenHash }: { tokenHash: string },
): Promise<Answer> {
  return next.submit((state) => {
    const seat = seatOf(state, { tokenHash });
    if (seat === undefined) return refuse(tableRefusal('notInRematch'));
    const request = { type: 'ready', ready: true } as const;
    return state.status === 'lobby' ? { kind: 'request', seat, request } : OK;
  });
}
