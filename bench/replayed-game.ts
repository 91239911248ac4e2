import * as z from 'zod/mini';
import { type VirusTypes, virus, virusClock } from '#server/games/virus/game.ts';
import { snapshotOf } from '#server/table/engine/draft.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import { type Transition, transition } from '#server/table/engine/transition.ts';
import type { Game } from '#server/table/game.ts';
import { hashToken } from '#server/table/ids.ts';
import { newTableState, type TableInput, type TableState } from '#server/table/state.ts';
import { virusCommand } from '#shared/games/virus/commands.ts';
import { range } from '#shared/lists.ts';
import type { CommandRequest } from '#shared/table/protocol.ts';

export const SEED = 'bench';
/** The id under which the benchmark's server has the game as it really is. */
export const LIVE_VIRUS = 'live-virus';

const OUTLASTS_THE_RUN_MS = 3_600_000;

const timedCommand = z.object({
  at: z.number(),
  /** Without one, it stands for a deadline that passed. */
  command: z.optional(virusCommand),
  /** Each time that a bot thought since the last step, whether or not it found a move. */
  thoughts: z.optional(z.array(z.object({ seat: z.number(), at: z.number() }))),
});
export type TimedCommand = z.infer<typeof timedCommand>;

/**
 * Virus, taking its game time from each command, so that every table can replay a recording at a
 * speed of its own. A table still works out its deadlines and sets its timer, which never rings.
 */
export const replayedVirus: Game<Omit<VirusTypes, 'command'> & { command: TimedCommand }> = {
  ...virus,
  decidesForOthers: undefined,
  commandParser: timedCommand,
  start: (options, seats, context) => virus.start(options, seats, { ...context, now: 0 }),
  apply(draft, input, context) {
    if (input.kind === 'time') throw new Error('A replayed table has outlived its timer');
    const { at, command, thoughts = [] } = input.command;
    const state = snapshotOf(draft);
    for (const { seat, at: now } of thoughts)
      virus.bot(state.board, virus.seatView(state, seat), { now, people: [], standIn: false });
    const recorded = command ? { ...input, command } : ({ kind: 'time' } as const);
    return virus.apply(draft, recorded, { ...context, now: at });
  },
  clock: {
    ...virusClock,
    nextDeadline(state) {
      const due = virusClock.nextDeadline(state);
      return due === undefined ? undefined : due + OUTLASTS_THE_RUN_MS;
    },
  },
  fitsAnyStage: undefined,
  statistics: undefined,
  campaign: undefined,
  bot: () => undefined,
};

/** The seed that `simulate` gives to the game of this number. */
export function seedOf(number: number): Uint8Array {
  return seedFrom(`${SEED} ${number}`);
}

export const START = { kind: 'request', seat: 0, request: { type: 'start' } } as const;

export interface Step {
  seat: number;
  /** Game time, which is also the pace of a practised player. */
  at: number;
  request: CommandRequest;
  /** How many patches and lists of facts it sends to the players together. */
  news: number;
}

/** A game as its players' commands. It is plain JSON, as other processes read it. */
export interface Recording {
  number: number;
  game: string;
  options: unknown;
  seats: number;
  steps: Step[];
}

export const tokenOf = (seat: number): string => `token ${seat}`;

export function fullLobby({ options, seats }: Pick<Recording, 'options' | 'seats'>): TableState {
  const people = range(seats).map((seat) => ({
    name: `Player ${seat}`,
    tokenHash: hashToken(tokenOf(seat)),
  }));
  return newTableState({ options, listed: false, botPace: 'human', seats: people });
}

/** Runs a recording as a server would, one input for each that is asked for, but for the bots' thinking. */
export function* changesOf(
  game: Game,
  recording: Recording,
): Generator<{ input: TableInput; change: Transition }> {
  const deal = { game, seed: seedOf(recording.number) };
  let change = transition(deal, fullLobby(recording), START, 0);
  yield { input: START, change };
  for (const { seat, at, request } of recording.steps) {
    const { thoughts: _, ...command } = request.command as TimedCommand;
    const input: TableInput = { kind: 'command', seat, ...request, command };
    change = transition(deal, change.state, input, at);
    if (change.refusal) throw new Error(`A recorded command was refused: ${change.refusal.code}`);
    yield { input, change };
  }
}
