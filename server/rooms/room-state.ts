import { type Schema, schema, t } from '@colyseus/schema';
import type { Game } from '#server/table/game.ts';
import { whyNotRepeatable } from '#server/table/lifecycle/deals.ts';
import { sidesOf, startingOptions } from '#server/table/seats/sides.ts';
import { isBotPlaying, type TableState } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { TableSchema, type TableView } from '#shared/table/state.ts';

const rootsByGame = new Map<Game['boardSchema'], new () => Schema>();

/** An empty room state for a game: `table`, and `board` once the game has started. */
export function newRoomState({ boardSchema }: Game): Schema {
  const Root =
    rootsByGame.get(boardSchema) ??
    schema({ table: t.ref(TableSchema), board: t.ref(boardSchema).optional() });
  rootsByGame.set(boardSchema, Root);
  return new Root();
}

/** All that everyone in a room receives. */
export interface RoomView {
  table: TableView;
  board?: object;
}

/** Most inputs change only these parts of a table's state, and its own view shows none of them. */
const PLAYED = new Set(['game', 'draws', 'time']);

/** Whether a commit has left the table's own view as it was. */
export function isOnlyPlay(shown: TableView, before: TableState, table: Table): boolean {
  const { state, isSilent, storeDown } = table;
  // With no clock, any move can change who is overdue.
  if (shown.untimed || state.status !== 'playing') return false;
  if (shown.silent !== isSilent || shown.storeDown !== storeDown) return false;
  const parts = Object.keys(state) as (keyof TableState)[];
  return (
    parts.length === Object.keys(before).length &&
    parts.every((part) => state[part] === before[part] || PLAYED.has(part))
  );
}

/** It never holds the invitation. */
export function tableViewOf({
  game,
  record,
  state,
  presence,
  isSilent,
  storeDown,
}: Table): TableView {
  const connected = presence.seats();
  const dueAt = (seat: number): number | undefined =>
    (state.pace === 'day' || state.pace === 'threeDays') && state.waits?.[seat] !== undefined
      ? presence.dueAt(seat)
      : undefined;
  return {
    game: game.id,
    watchId: record.watchId,
    status: state.status,
    options: JSON.stringify(state.options),
    ...sidesOf(game, state.options),
    opponentsAtStart: sidesOf(game, startingOptions(game, state)).opponents,
    untimed: game.isUntimed(state.options),
    pace: state.pace,
    deal: state.deal,
    repeatable: whyNotRepeatable(game, state) === undefined,
    host: state.host,
    seats: state.seats.map((seat, index) => ({
      name: seat.name,
      avatar: seat.avatar,
      ready: seat.ready,
      bot: isBotPlaying(seat),
      standIn: seat.standIn,
      connected: connected.includes(index),
      overdue: presence.isOverdue(index) || undefined,
      dueAt: dueAt(index),
      dropped: state.dropped.includes(index),
      dropPauses: seat.dropPauses,
      hostCode: seat.hostCode && { host: seat.hostCode.host, number: seat.hostCode.number },
      reissued: seat.reissued,
    })),
    access: state.access,
    watching: presence.spectators,
    silent: isSilent,
    storeDown,
    halted: state.halted,
    cutOff: state.cutOff,
    startsWhenReady: state.startsWhenReady,
    rematch: state.rematch?.watchId,
    nextGame: state.rematch?.game,
  };
}
