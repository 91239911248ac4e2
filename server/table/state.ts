import type { CommandRequest, TableRequest } from '#shared/table/protocol.ts';
import { MOST_SPECTATORS } from '#shared/table/protocol.ts';
import type { Access, HostCode, KnownDeal, TableStatus } from '#shared/table/state.ts';
import type { Pace } from '#shared/table/waiting.ts';

export type BotPace = 'human' | 'instant';

export interface Seat {
  name: string;
  /** Which of the game's figures it plays. They differ only in looks. */
  avatar: number;
  /** The hash of the player's token. A seat without one belongs to a bot. */
  tokenHash?: string;
  /** The hash of the key of the browser that the seat belongs to. A program's seat has none. */
  playerHash?: string;
  /** The last code that a host made for the seat. It is `open` until it is used or its player returns. */
  hostCode?: HostCode & { open: boolean };
  /** The last such code that was used. */
  reissued?: HostCode;
  ready: boolean;
  standIn: boolean;
  /** How often the game has paused because its player dropped. */
  dropPauses: number;
}

/** What leads to a seat: its token, and the key of the browser that has it. */
export interface SeatHolder {
  tokenHash: string;
  playerHash?: string;
}

/** What a request shows to reach its seat. If it has both, the token counts. */
export type Credentials = Partial<SeatHolder>;

export interface TableIds {
  /** The invitation. Whoever has it may take a seat. */
  id: string;
  watchId: string;
}

/** The table that the players have gone on to. It has no `game` if it is a rematch. */
export interface NextTable extends TableIds {
  game?: string;
}

export interface Blocked {
  name: string;
  playerHash: string;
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
  /** Those whose seats a host's code took, who are told if they come back. */
  displaced?: SeatHolder[];
  host: number;
  /** Those whom a host has blocked. No two have one name. */
  blocked?: Blocked[];
  /** The codes that have replaced the table's id as its invitation. Only the last gives a seat. */
  invitations?: string[];
  /** How many lobbies in a row were left for another game before this one. */
  changes?: number;
  /** The id of the group that it belongs to. */
  group?: string;
  /** It is `live` until the host says otherwise. */
  pace?: Pace;
  /** By seat: the time of day since which an untimed game has waited for that person's move. */
  waits?: Record<number, number>;
  /** Noted only for the daily deal. */
  helpedBy?: { hints?: true; bots?: true };
  /** The seat that hosts whenever its player is there. */
  owner: number;
  /** The seats for which the game has paused by itself. */
  dropped: number[];
  /** It is paused because the server paused it. */
  halted?: true;
  /** It has ended, with no result, because its journal reached the limit. */
  cutOff?: true;
  /** A rematch needs no word from its host. */
  startsWhenReady: boolean;
  rematch?: NextTable;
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
  | { kind: 'host'; seat: number }
  /** The player is back, for whose seat a host had made a code. */
  | { kind: 'returned'; seat: number };

export type TableInput =
  | ({ kind: 'sit'; name: string } & SeatHolder)
  | ({ kind: 'transfer'; seat: number; byHost?: boolean } & SeatHolder)
  /** A browser has shown a token, and what that token holds is now its player's. */
  | ({ kind: 'adoptToken' } & Required<SeatHolder>)
  | { kind: 'hostCode'; seat: number }
  /** `attentive` are the seats that are connected and not overdue. */
  | { kind: 'request'; seat: number; request: TableRequest; attentive?: number[] }
  /** A bot's command has no id or stage, as it can be neither repeated nor stale. */
  | ({ kind: 'command'; seat: number; command: unknown } & Partial<CommandRequest>)
  | { kind: 'time' }
  /** The server pauses the table: it has just been loaded, or a deadline of its game has failed. */
  | { kind: 'halt' }
  | { kind: 'cutOff' }
  /** These change nothing: one finds out whether the store is back, and one marks a new version. */
  | { kind: 'probe' }
  | { kind: 'migrated' }
  | ({ kind: 'rematch' } & NextTable)
  | ({ kind: 'blockSpectator' } & Blocked)
  | { kind: 'invitation'; code: string }
  | { kind: 'group'; id: string }
  | PresenceInput;

export type NewOccupant = Pick<Seat, 'name' | 'tokenHash' | 'playerHash'>;

export function newSeat({ name, tokenHash, playerHash }: NewOccupant, avatar: number): Seat {
  const holder = tokenHash === undefined ? { ready: true } : { tokenHash, ready: false };
  return {
    name,
    avatar,
    ...holder,
    ...(playerHash && { playerHash }),
    standIn: false,
    dropPauses: 0,
  };
}

export function newTableState(settings: {
  options: unknown;
  listed: boolean;
  botPace: BotPace;
  seats: NewOccupant[];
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

export function invitationOf({ id }: Pick<TableIds, 'id'>, state: TableState): string {
  return state.invitations?.at(-1) ?? id;
}

/** A lobby whose players have gone on to another game. */
export function isAbandoned({
  status,
  rematch,
}: {
  status: TableStatus;
  rematch?: unknown;
}): boolean {
  return status === 'lobby' && rematch !== undefined;
}

export function isBotPlaying(seat: Seat): boolean {
  return seat.tokenHash === undefined || seat.standIn;
}

/** A deadline or a bot's move, which has no sender to be told of a refusal. */
export function isAutomatic(input: TableInput): boolean {
  return input.kind === 'time' || (input.kind === 'command' && input.id === undefined);
}

export function isShownBy(holder: Credentials, { tokenHash, playerHash }: Credentials): boolean {
  if (tokenHash !== undefined) return holder.tokenHash === tokenHash;
  return playerHash !== undefined && holder.playerHash === playerHash;
}

export function seatOf({ seats }: TableState, shown: Credentials): number | undefined {
  const seat = seats.findIndex((one) => isShownBy(one, shown));
  return seat < 0 ? undefined : seat;
}
