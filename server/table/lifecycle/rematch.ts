import { parse } from 'zod/mini';
import { LIMITS } from '#server/limits.ts';
import { count } from '#shared/lists.ts';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { Game } from '../game.ts';
import {
  type NextTable,
  newSeat,
  newTableState,
  type Seat,
  seatOf,
  type TableIds,
  type TableState,
} from '../state.ts';
import type { Table } from '../table.ts';

/** Where the next table is made and reached, which may be on another node. */
interface RematchSite {
  createNext(game: Game, state: TableState, address: string): Promise<TableIds>;
  /** Nothing if the table has been deleted. */
  askById(
    id: string,
    call: 'readyForRematch',
    terms: { tokenHash: string },
  ): Promise<Answer | undefined>;
}

/** So that two players who ask at once get one table. */
const underWay = new WeakMap<Table, Promise<NextTable>>();

/** The same people, with the same tokens, player keys and settings. */
function nextTable(last: TableState, options: unknown, seats: readonly Seat[]): TableState {
  const { access, botPace, pace, group, blocked } = last;
  const owner = seats.findIndex(({ tokenHash }) => tokenHash === last.seats[last.owner]?.tokenHash);
  return {
    ...newTableState({ options, listed: false, botPace, seats: [] }),
    ...(pace && { pace }),
    ...(group && { group }),
    ...(blocked && { blocked }),
    seats: seats.map((seat) => newSeat(seat, seat.avatar)),
    // Listing a lobby invites everyone to it, and this one is for those who were there.
    access: { ...access, locked: access.locked || access.listed },
    host: owner,
    owner,
  };
}

function rematchOf({ campaign }: Game, last: TableState): TableState {
  const options =
    campaign && last.game ? campaign.nextOptions(last.options, last.game) : last.options;
  return { ...nextTable(last, options, last.seats), startsWhenReady: true };
}

/** Bots come along as far as there is room. Nothing if the people do not fit. */
function tableOfOtherGame(game: Game, last: TableState): TableState | undefined {
  const people = count(last.seats, ({ tokenHash }) => tokenHash !== undefined);
  const options = parse(game.optionsParser, game.optionsToSeat?.(people) ?? {});
  let spare = game.seating(options).most - people;
  if (spare < 0) return undefined;
  const coming = last.seats.filter(({ tokenHash }) => tokenHash !== undefined || spare-- > 0);
  return nextTable(
    last,
    options,
    coming.map((seat, avatar) => ({ ...seat, avatar })),
  );
}

async function arrange(
  site: RematchSite,
  table: Table,
  game: Game,
  state: TableState,
  address: string,
): Promise<NextTable> {
  const next = {
    ...(await site.createNext(game, state, address)),
    game: game === table.game ? undefined : game.id,
  };
  // A lobby may have started meanwhile.
  const answer = await table.submit(({ status }) =>
    status === 'lobby' || status === 'ended'
      ? { kind: 'rematch', ...next }
      : refuse(tableRefusal('started')),
  );
  if (!answer.ok) throw new Error(answer.message);
  return next;
}

/** The table that the players go on to, which is made unless someone has asked for one already. */
async function goOn(
  site: RematchSite,
  table: Table,
  game: Game,
  state: TableState,
  address: string,
): Promise<NextTable> {
  const known = table.state.rematch ?? underWay.get(table);
  if (known) return known;
  const arranging = arrange(site, table, game, state, address);
  underWay.set(table, arranging);
  return arranging.finally(() => underWay.delete(table));
}

/** Makes the rematch if nobody has yet, and says there that this player is ready. */
export async function joinRematch(
  site: RematchSite,
  table: Table,
  tokenHash: string,
  address: string,
): Promise<Answer> {
  const { id, game } = await goOn(
    site,
    table,
    table.game,
    rematchOf(table.game, table.state),
    address,
  );
  // Nobody is ready for a game whose options they have yet to see.
  if (game) return OK;
  return (
    (await site.askById(id, 'readyForRematch', { tokenHash })) ??
    refuse(tableRefusal('notInRematch'))
  );
}

export async function playNext(
  site: RematchSite,
  table: Table,
  game: Game | undefined,
  address: string,
): Promise<Answer> {
  if (!game || game === table.game) return refuse(tableRefusal(game ? 'sameGame' : 'unknownGame'));
  const state = tableOfOtherGame(game, table.state);
  if (!state) return refuse(tableRefusal('tooManyPeople'));
  const { status, changes = 0 } = table.state;
  if (status === 'lobby') state.changes = changes + 1;
  if (status === 'lobby' && changes >= LIMITS.perTable.gameChanges)
    return refuse(tableRefusal('tooManyChanges'));
  const next = await goOn(site, table, game, state, address);
  return next.game === game.id ? OK : refuse(tableRefusal('movedOn'));
}

export function readyForRematch(
  next: Table,
  { tokenHash }: { tokenHash: string },
): Promise<Answer> {
  return next.submit((state) => {
    const seat = seatOf(state, { tokenHash });
    if (seat === undefined) return refuse(tableRefusal('notInRematch'));
    const request = { type: 'ready', ready: true } as const;
    return state.status === 'lobby' && !state.rematch ? { kind: 'request', seat, request } : OK;
  });
}
