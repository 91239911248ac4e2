// What a group has to say about its tables.
import { hasFinished } from '#server/daily/board.ts';
import { dayOf } from '#server/daily/days.ts';
import { hashToken } from '#server/table/ids.ts';
import type { Store } from '#server/table/journal/store.ts';
import { vacate } from '#server/table/seats/seating.ts';
import type { TableState } from '#server/table/state.ts';
import type { Listing } from '#shared/table/listing.ts';
import type { GroupStore } from './store.ts';

export async function isBlockedByGroup(
  store: GroupStore,
  group: string | undefined,
  playerHash: string | undefined,
): Promise<boolean> {
  const members = group && playerHash ? await store.membersOf(group) : [];
  return members.some((one) => one.blocked && one.playerHash === playerHash);
}

/** The next table is without those whom its group has blocked, and leaves the group if its owner has. */
export async function asItsGroupAllows(store: GroupStore, next: TableState): Promise<TableState> {
  if (!next.group) return next;
  const [members, table] = [await store.membersOf(next.group), structuredClone(next)];
  const memberAt = (seat: number) =>
    members.find(({ playerHash }) => playerHash === table.seats[seat]?.playerHash);
  if (memberAt(table.owner)?.blocked !== false) delete table.group;
  else
    for (const seat of [...table.seats.keys()].reverse())
      if (memberAt(seat)?.blocked) vacate(table, seat);
  return table;
}

/** A game of today's deal has no link for a member who has yet to play it. */
export function withoutSpoilers<Row extends Listing & { seated?: true }>(
  store: Store,
  playerHash: string,
  now: number,
  rows: readonly Row[],
): Promise<Row[]> {
  const day = dayOf(now);
  return Promise.all(
    rows.map(async (row) => {
      const isHarmless =
        row.deal?.day !== day ||
        row.status === 'lobby' ||
        row.seated ||
        (await hasFinished(store, playerHash, { game: row.game, day }));
      return isHarmless
        ? row
        : {
            ...row,
            id: '',
            watchId: hashToken(row.watchId).replace(/\W/g, '').slice(0, 8),
            watchable: false,
            spoils: true,
          };
    }),
  );
}
