import { safeParse } from 'zod/mini';
import { required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { TableRequest } from '#shared/table/protocol.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { Context, Game } from './game.ts';
import { malformed, tableRefusal } from './refusals.ts';
import type { Seat, TableState } from './state.ts';

const BOT_NAMES = ['Agar', 'Beaker', 'Cobalt', 'Dewar', 'Ester', 'Flask'];

/** The host's other requests belong to the lobby. */
const STATUS_NEEDED: Partial<Record<TableRequest['type'], TableStatus>> = {
  pause: 'playing',
  resume: 'paused',
};

/** Players with the same name are told apart by a number. */
function distinctName(seats: readonly Seat[], name: string): string {
  const taken = (candidate: string): boolean =>
    seats.some((seat) => seat.name.localeCompare(candidate, 'en', { sensitivity: 'accent' }) === 0);
  let candidate = name;
  for (let number = 2; taken(candidate); number++) candidate = `${name} (${number})`;
  return candidate;
}

export function sit(
  game: Game,
  table: TableState,
  seat: Omit<Seat, 'standIn'>,
): Refusal | undefined {
  if (table.status !== 'lobby') return tableRefusal('started');
  if (table.seats.length >= game.seatLimit(table.options)) return tableRefusal('full');
  table.seats.push({ ...seat, name: distinctName(table.seats, seat.name), standIn: false });
  return undefined;
}

function setOptions(game: Game, table: TableState, options: unknown): Refusal | undefined {
  const parsed = safeParse(game.optionsParser, options);
  if (!parsed.success) return malformed('badOptions', 'The options', parsed.error);
  if (table.seats.length > game.seatLimit(parsed.data)) return tableRefusal('tooManySeats');
  table.options = parsed.data;
  return undefined;
}

function removeBot(table: TableState, seat: number): Refusal | undefined {
  const taken = table.seats[seat];
  if (!taken || taken.tokenHash !== undefined) return tableRefusal('notABot');
  table.seats.splice(seat, 1);
  if (table.host > seat) table.host -= 1;
  return undefined;
}

/** Why the table must be in another status than it is. */
export function wrongStatus({ status }: TableState, wanted: TableStatus): Refusal | undefined {
  if (status === wanted) return undefined;
  if (status === 'ended') return tableRefusal('ended');
  if (wanted === 'lobby') return tableRefusal('started');
  if (status === 'lobby') return tableRefusal('notStarted');
  return tableRefusal(status === 'paused' ? 'paused' : 'notPaused');
}

/** Carries out a request about the table itself, on a draft, or says why not. */
export function handleRequest(
  game: Game,
  table: TableState,
  seat: number,
  request: TableRequest,
  context: Context<unknown>,
): Refusal | undefined {
  if (request.type === 'standIn' || request.type === 'takeBack') {
    if (table.status === 'ended') return tableRefusal('ended');
    required(table.seats[seat], 'seat').standIn = request.type === 'standIn';
    return undefined;
  }
  if (seat !== table.host) return tableRefusal('notHost');
  const refusal = wrongStatus(table, STATUS_NEEDED[request.type] ?? 'lobby');
  if (refusal) return refusal;

  switch (request.type) {
    case 'addBot': {
      const free = BOT_NAMES.find((name) => table.seats.every((taken) => taken.name !== name));
      return sit(game, table, { name: free ?? 'Bot' });
    }
    case 'removeBot':
      return removeBot(table, request.seat);
    case 'setOptions':
      return setOptions(game, table, request.options);
    case 'start':
      table.game = game.start(table.options, table.seats.length, context);
      table.status = 'playing';
      return undefined;
    default:
      table.status = request.type === 'pause' ? 'paused' : 'playing';
      return undefined;
  }
}
