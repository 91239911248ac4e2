import { schema, t } from '@colyseus/schema';
import * as z from 'zod/mini';

export const ROUND_MS = 10_000;
export const ROUNDS = 3;
export const SEATS = 3;

const command = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('add'), amount: z.int().check(z.minimum(1), z.maximum(9)) }),
  z.strictObject({ type: z.literal('roll') }),
  z.strictObject({ type: z.literal('note'), text: z.string() }),
  z.strictObject({ type: z.literal('whisper'), to: z.int() }),
]);

/**
 * The least game that uses all of the table's contract, so that tests of the table do not depend
 * on the rules of a real one. Each seat may add to a total once in each of three timed rounds.
 */
export const tally = {
  id: 'tally',
  title: 'Tally',
  difficulty: ({ seats }) => `for ${seats}`,
  migrations: [],
  boardSchema: schema({
    round: t.uint8(),
    endsAt: t.float64(),
    total: t.uint16(),
    added: t.array('uint8'),
    rolls: t.array('uint32'),
    note: t.string(),
  }),
  optionsParser: z.strictObject({ seats: z._default(z.int(), SEATS) }),
  commandParser: command,
  seating: ({ seats }) => ({ fewest: 1, most: seats, kind: 'cooperative' }),
  isUntimed: () => false,
  randomOptions: () => ({ seats: SEATS }),

  start: (_options, seats, { now, random }) => ({
    board: { round: 1, endsAt: now + ROUND_MS, total: 0, added: [], rolls: [], note: '' },
    vault: { secrets: seats.map(() => random('secrets').below(2 ** 32)) },
  }),

  apply({ board }, { kind, seat, command }, { random, emit }) {
    if (kind === 'time') {
      Object.assign(board, { round: board.round + 1, endsAt: board.endsAt + ROUND_MS, added: [] });
    } else if (command.type === 'add') {
      // The total changes before the refusal, to show that the table discards the draft.
      board.total += command.amount;
      emit({ added: command.amount }, 'everyone');
      if (board.added.includes(seat)) return { code: 'twice', message: 'You have added already.' };
      board.added.push(seat);
    } else if (command.type === 'roll') {
      board.rolls.push(random('rolls').below(2 ** 32));
    } else if (command.type === 'note') {
      board.note = command.text;
    } else {
      emit({ whisperFrom: seat }, [command.to]);
    }
    return undefined;
  },

  clock: { nextDeadline: ({ board }) => board.endsAt, isRacing: () => true },
  outcome: ({ board, vault }) =>
    board.round > ROUNDS
      ? { winners: board.total > 0 ? [...vault.secrets.keys()] : [] }
      : undefined,
  progress: ({ round, total }) => ({ turn: round, milestones: total >= 3 ? ['three'] : [] }),
  botPause: () => 900,
  isAwaited: ({ board }, seat) => !board.added.includes(seat),
  publicView: ({ board }) => board,
  seatView: ({ vault }, seat) => ({ seat, secret: vault.secrets[seat] }),
  stage: ({ round }) => `round ${round}`,
  bot: ({ added }, { seat }) => (added.includes(seat) ? undefined : add(1)),
};

/** The same, with an option each for opposing seats, a traitor, and rounds that have no clock. */
export const variedTally = {
  ...tally,
  optionsParser: z.extend(tally.optionsParser, {
    opponents: z._default(z.int(), 0),
    traitor: z._default(z.boolean(), false),
    untimed: z._default(z.boolean(), false),
  }),
  seating: ({ seats, opponents, traitor }) => ({
    fewest: 1,
    most: seats,
    ...(opponents > 0 || traitor ? { kind: 'sides', opponents } : { kind: 'cooperative' }),
  }),
  isUntimed: ({ untimed }) => untimed,
  start: (options, seats, context) => ({ ...tally.start(options, seats, context), options }),
  clock: {
    ...tally.clock,
    nextDeadline({ board, vault, options }) {
      if (!options.untimed) return board.endsAt;
      return board.added.length === vault.secrets.length ? 0 : undefined;
    },
  },
};

export function add(amount: number) {
  return { type: 'add', amount };
}

/** The same with no clock at all, and an opponent that a lone player does without. */
export const turnTally = {
  ...variedTally,
  isUntimed: () => true,
  optionsAtStart: (options, seats) => (seats === 1 ? { ...options, opponents: 0 } : options),
  outcome: ({ board, vault }) =>
    board.added.length === vault.secrets.length ? { winners: [...board.added] } : undefined,
  clock: undefined,
};

/** The tally with other answers about its clock. */
export const tallyWithClock = (changes) => ({ ...tally, clock: { ...tally.clock, ...changes } });

export const ONE_OPPONENT = () => ({ fewest: 2, most: SEATS, kind: 'sides', opponents: 1 });
