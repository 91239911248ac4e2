import type { CommandRequest, TableRequest } from '#shared/table/protocol.ts';
import { MOST_SPECTATORS } from '#shared/table/protocol.ts';
import type { Access, KnownDeal, TableStatus } from '#shared/table/state.ts';

export type BotPace = 'human' | 'instant';

export interface Seat {
  name: string;
  /** Which of the game's figures it plays. They differ only in looks. */
  avatar: number;
  /** The hash of the player's token. A seat without one belongs to a bot. */
  tokenHash?: string;
  ready: boolean;
  standIn: boolean;
  /** How often the game has paused because its player dropped. */
  dropPauses: number;
}

export interface TableIds {
  /** The invitation. Whoever has it may take a seat. */
  id: string;
  watchId: string;
}

/** Everything about a table that changes. It is plain JSON, journalled as patches. */
export interface TableState {
  status: TableStatus;
  options: unknown;
  /** Nothing if its seed is a fresh one. */
  deal?: KnownDeal;
  access: Access;
  botPace: BotPace;
  seats: Seat[];
  host: number;
  /** The seat that hosts whenever its player is there. */
  owner: number;
  /** The seats for which the game has paused by itself. */
  dropped: number[];
  /** It is paused because the server paused it. */
  halted?: true;
  /** A rematch needs no word from its host. */
  startsWhenReady: boolean;
  rematch?: TableIds;
  /** Game time at the last input. */
  time: number;
  /** The words drawn from each random stream. */
  draws: Record<string, number>;
  game?: object;
}

/** What the table does because of who is connected. */
export type PresenceInput =
  | { kind: 'drop'; seat: number; lastOne: boolean }
  | { kind: 'allBack' }
  | { kind: 'host'; seat: number };

export type TableInput =
  | { kind: 'sit'; name: string; tokenHash: string }
  | { kind: 'transfer'; seat: number; tokenHash: string }
  /** `attentive` are the seats that are connected and not overdue. */
  | { kind: 'request'; seat: number; request: TableRequest; attentive?: number[] }
  /** A bot's command has no id or stage, as it can be neither repeated nor stale. */
  | ({ kind: 'command'; seat: number; command: unknown } & Partial<CommandRequest>)
  | { kind: 'time' }
  /** The server pauses the table: it has just been loaded, or a deadline of its game has failed. */
  | { kind: 'halt' }
  /** These change nothing: one finds out whether the store is back, and one marks a new version. */
  | { kind: 'probe' }
  | { kind: 'migrated' }
  | ({ kind: 'rematch' } & TableIds)
  | PresenceInput;

export type Sitter = Pick<Seat, 'name' | 'tokenHash'>;

export function newSeat({ name, tokenHash }: Sitter, avatar: number): Seat {
  const holder = tokenHash === undefined ? { ready: true } : { tokenHash, ready: false };
  return { name, avatar, ...holder, standIn: false, dropPauses: 0 };
}

export function newTableState(settings: {
  options: unknown;
  listed: boolean;
  botPace: BotPace;
  seats: Sitter[];
}): TableState {
  const { options, listed, botPace, seats } = settings;
  return {
    status: 'lobby',
    options,
    access: { listed, locked: false, spectatorLimit: MOST_SPECTATORS },
    botPace,
    seats: seats.map(newSeat),
    host: 0,
    owner: 0,
    dropped: [],
    startsWhenReady: false,
    time: 0,
    draws: {},
  };
}

export function isBotPlaying(seat: Seat): boolean {
  return seat.tokenHash === undefined || seat.standIn;
}

/** A deadline or a bot's move, which has no sender to be told of a refusal. */
export function isAutomatic(input: TableInput): boolean {
  return input.kind === 'time' || (input.kind === 'command' && input.id === undefined);
}

export function seatHeldBy(state: TableState, tokenHash: string | undefined): number | undefined {
  const seat = state.seats.findIndex((one) => one.tokenHash === tokenHash);
  return tokenHash === undefined || seat < 0 ? undefined : seat;
}
