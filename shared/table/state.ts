import { type SchemaType, schema, type ToJSON, t } from '@colyseus/schema';
import type { Pace } from './waiting.ts';

export type TableStatus = 'lobby' | 'playing' | 'paused' | 'ended';

const AccessSchema = schema(
  { listed: t.boolean(), locked: t.boolean(), spectatorLimit: t.uint16() },
  'Access',
);

/** A deal that others have had, or will have. Its seed is in the table's row alone. */
const KnownDealSchema = schema(
  {
    /** Of a finished game that is played again: the number of its seats. */
    seats: t.uint8().optional(),
    /** Of the daily deal: its date in UTC, as YYYY-MM-DD. */
    day: t.string().optional(),
  },
  'KnownDeal',
);

/** A code that a host made for the seat of a player who was away. They are numbered for each seat. */
const HostCodeSchema = schema({ host: t.string(), number: t.uint32() }, 'HostCode');

const SeatSchema = schema(
  {
    name: t.string(),
    avatar: t.uint8(),
    ready: t.boolean(),
    /** A bot is playing this seat, for good or as a stand-in. */
    bot: t.boolean(),
    standIn: t.boolean(),
    connected: t.boolean(),
    /** An untimed game has waited for their next move for longer than its pace allows. */
    overdue: t.boolean().optional(),
    /** When they will be overdue, as a time of day, at a pace of days. */
    dueAt: t.float64().optional(),
    /** The game has paused for this player. */
    dropped: t.boolean(),
    dropPauses: t.uint8(),
    /** The last such code that was made, and the last that was used. */
    hostCode: t.ref(HostCodeSchema).optional(),
    reissued: t.ref(HostCodeSchema).optional(),
  },
  'Seat',
);

/** What everyone at a table may know about it, whatever the game. */
export const TableSchema = schema(
  {
    game: t.string(),
    watchId: t.string(),
    status: t.string<TableStatus>(),
    /** The game's options as JSON, because their shape belongs to the game. */
    options: t.string(),
    seatLimit: t.uint8(),
    /** So many seats play against the rest. */
    opponents: t.uint8(),
    /** So many would if the game began now: a game may do without them when seats are few. */
    opponentsAtStart: t.uint8(),
    /** The game has no clock, and can be played over days. */
    untimed: t.boolean(),
    pace: t.string<Pace>().optional(),
    deal: t.ref(KnownDealSchema).optional(),
    /** It has ended, and its deal can be played again. */
    repeatable: t.boolean(),
    host: t.uint8(),
    seats: t.array(SeatSchema),
    access: t.ref(AccessSchema),
    watching: t.uint16(),
    /** The players may not talk just now. */
    silent: t.boolean(),
    /** The server cannot save just now, so nothing can be done and the clock stands still. */
    storeDown: t.boolean(),
    /** The server has paused the game, as it does when it loads one. */
    halted: t.boolean().optional(),
    /** It has ended with no result, because it reached the limit on a game's length. */
    cutOff: t.boolean().optional(),
    startsWhenReady: t.boolean(),
    /** The `watchId` of the table that the players have gone on to. */
    rematch: t.string().optional(),
    /** That table's game, if it is no rematch. */
    nextGame: t.string().optional(),
  },
  'Table',
);

export type SeatSummary = ToJSON<SchemaType<typeof SeatSchema>>;
export type HostCode = ToJSON<SchemaType<typeof HostCodeSchema>>;
export type KnownDeal = ToJSON<SchemaType<typeof KnownDealSchema>>;
export type TableView = ToJSON<SchemaType<typeof TableSchema>>;
export type Access = TableView['access'];
