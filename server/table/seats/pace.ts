// How long an untimed game waits for a person before the others may act in their place.
import { safeParse } from 'zod/mini';
import type { Refusal } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { PACE_MINUTES, type Pace } from '#shared/table/waiting.ts';
import type { Transition } from '../engine/transition.ts';
import type { Game } from '../game.ts';
import { isBotPlaying, type TableInput, type TableState } from '../state.ts';
import type { Presence } from './presence.ts';

export function paceMs({ pace = 'live' }: { pace?: Pace }): number {
  return PACE_MINUTES[pace] * 60_000;
}

/** The seats of the people whom an untimed game is waiting for. */
export function awaitedSeats(
  game: Game,
  { status, options, seats, game: played }: TableState,
): number[] {
  if (status !== 'playing' || !played || !game.isUntimed(options)) return [];
  return seats.flatMap((held, seat) =>
    !isBotPlaying(held) && game.isAwaited(played, seat) ? seat : [],
  );
}

/** Adds to a change when each wait began. A player's own move begins theirs again. */
export function withWaits(
  game: Game,
  change: Transition,
  input: TableInput,
  timeOfDay: number,
): Transition {
  if (change.refusal) return change;
  const { state, patches } = change;
  const { waits: before = {} } = state;
  const mover = input.kind === 'command' ? input.seat : undefined;
  const since = (seat: number): number =>
    (seat === mover ? undefined : before[seat]) ?? Math.floor(timeOfDay);
  const waits = Object.freeze(
    Object.fromEntries(awaitedSeats(game, state).map((seat) => [seat, since(seat)])),
  );
  if (JSON.stringify(waits) === JSON.stringify(before)) return change;
  return {
    ...change,
    state: Object.freeze({ ...state, waits }),
    patches: [...patches, { op: 'add', path: ['waits'], value: waits }],
  };
}

export function setPace(table: TableState, pace: Pace): Refusal | undefined {
  const isQuicker = paceMs({ pace }) < paceMs(table);
  if (isQuicker && table.status !== 'lobby') return tableRefusal('paceOnlySlower');
  table.pace = pace;
  // They had agreed to more time than this.
  if (isQuicker) for (const seat of table.seats) seat.ready = seat.tokenHash === undefined;
  return undefined;
}

/** The seats that an input would take a move from. */
function seatsPassedOver(
  game: Game,
  state: TableState,
  input: TableInput,
  present: readonly number[],
): number[] {
  if (input.kind === 'command') {
    const { data } = game.decidesForOthers
      ? safeParse(game.commandParser, input.command)
      : { data: undefined };
    return data && game.decidesForOthers?.(data)
      ? awaitedSeats(game, state).filter((seat) => seat !== input.seat)
      : [];
  }
  if (input.kind !== 'request') return [];
  const { request } = input;
  // Whoever comes first to a table that is played over days hosts it, and must not get round the pace by that.
  const isActingHost =
    input.seat === state.host && state.host !== state.owner && state.status !== 'lobby';
  const isRemoval = request.type === 'remove' || request.type === 'block';
  const seat = request.type === 'standIn' || (isRemoval && isActingHost) ? request.seat : undefined;
  const isOwnerKept = isRemoval && seat === state.owner;
  return seat === undefined || isOwnerKept || present.includes(seat) ? [] : [seat];
}

/** Why a person may not yet act in the place of another. */
export function whyTooSoon(
  game: Game,
  state: TableState,
  input: TableInput,
  presence: Presence,
): Refusal | undefined {
  if (state.status === 'ended' || !game.isUntimed(state.options)) return undefined;
  if (input.kind === 'hostCode' && state.host !== state.owner && state.status !== 'lobby') {
    // With no pace at all, an owner who has lost their device must still have a way back.
    const wait = Math.min(paceMs(state), paceMs({ pace: 'threeDays' }));
    const isPlayedByBot = state.seats[input.seat]?.standIn;
    return isPlayedByBot || presence.hasWaitedFor(input.seat, wait)
      ? undefined
      : tableRefusal('tooSoon');
  }
  const hasTime = (seat: number): boolean => {
    const held = state.seats[seat];
    return held !== undefined && !isBotPlaying(held) && !presence.isOverdue(seat);
  };
  return seatsPassedOver(game, state, input, presence.seats()).some(hasTime)
    ? tableRefusal('tooSoon')
    : undefined;
}
