import { type SchemaType, schema, type ToJSON, t } from '@colyseus/schema';

export type TableStatus = 'lobby' | 'playing' | 'paused' | 'ended';

const SeatSchema = schema(
  {
    name: t.string(),
    /** A bot is playing this seat, for good or as a stand-in. */
    bot: t.boolean(),
    standIn: t.boolean(),
    connected: t.boolean(),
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
    host: t.uint8(),
    seats: t.array(SeatSchema),
  },
  'Table',
);

export type SeatSummary = ToJSON<SchemaType<typeof SeatSchema>>;
export type TableView = ToJSON<SchemaType<typeof TableSchema>>;
