import type { CommandRequest, TableRequest } from '#shared/table/protocol.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { Audience } from './game.ts';

export type BotPace = 'human' | 'instant';

export interface Seat {
  name: string;
  /** The hash of the player's token. A seat without one belongs to a bot. */
  tokenHash?: string;
  standIn: boolean;
}

/** Everything about a table that changes. It is plain JSON, journalled as patches. */
export interface TableState {
  status: TableStatus;
  options: unknown;
  listed: boolean;
  botPace: BotPace;
  seats: Seat[];
  host: number;
  /** Game time at the last input. */
  time: number;
  /** The words drawn from each random stream. */
  draws: Record<string, number>;
  game?: object;
}

export type TableInput =
  | { kind: 'sit'; name: string; tokenHash: string }
  | { kind: 'request'; seat: number; request: TableRequest }
  /** A bot's command has no id or stage, as it can be neither repeated nor stale. */
  | ({ kind: 'command'; seat: number; command: unknown } & Partial<CommandRequest>)
  | { kind: 'time' }
  /** The server pauses the table: it has just been loaded, or a deadline of its game has failed. */
  | { kind: 'halt' };

export interface AddressedFact {
  fact: unknown;
  audience: Audience;
}

export function newTableState(
  settings: Pick<TableState, 'options' | 'listed' | 'botPace' | 'seats'>,
): TableState {
  return { ...settings, status: 'lobby', host: 0, time: 0, draws: {} };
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

export function factsFor(facts: readonly AddressedFact[], seat: number | undefined): unknown[] {
  return facts
    .filter(({ audience }) => audience === 'everyone' || audience.some((one) => one === seat))
    .map(({ fact }) => fact);
}
