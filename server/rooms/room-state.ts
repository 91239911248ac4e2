import { type Schema, schema, t } from '@colyseus/schema';
import type { Game } from '#server/table/game.ts';
import { whyNotRepeatable } from '#server/table/lifecycle/deals.ts';
import { sidesOf, startingOptions } from '#server/table/seats/sides.ts';
import { isBotPlaying } from '#server/table/state.ts';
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

export interface RoomView {
  table: TableView;
  board?: object;
}

/** All that everyone in a room receives. It never holds the invitation. */
export function roomViewOf({
  game,
  record,
  state,
  presence,
  isSilent,
  storeDown,
}: Table): RoomView {
  const connected = presence.seats();
  const dueAt = (seat: number): number | undefined =>
    (state.pace === 'day' || state.pace === 'threeDays') && state.waits?.[seat] !== undefined
      ? presence.dueAt(seat)
      : undefined;
  const table: TableView = {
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
  return { table, board: state.game && game.publicView(state.game) };
}
