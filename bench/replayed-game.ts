import * as z from 'zod/mini';
import { type VirusTypes, virus, virusClock } from '#server/games/virus/game.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import type { Game } from '#server/table/game.ts';
import { newTableState, type TableState } from '#server/table/state.ts';
import { virusCommand } from '#shared/games/virus/commands.ts';
import { range } from '#shared/lists.ts';

export const SEATS = 4;
export const SEED = 'bench';
export const OPTIONS = z.parse(virus.optionsParser, {});

const OUTLASTS_THE_RUN_MS = 3_600_000;

/** With no command, it stands for a deadline that passed. */
const timedCommand = z.object({ at: z.number(), command: z.optional(virusCommand) });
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
    const { at, command } = input.command;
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

export function fullLobby(): TableState {
  const seats = range(SEATS).map((seat) => ({ name: `Player ${seat}`, tokenHash: `${seat}` }));
  return newTableState({ options: OPTIONS, listed: false, botPace: 'human', seats });
}
