import { applyPatches, enablePatches, freeze } from 'immer';
import * as z from 'zod/mini';
import type { AddressedFact } from './facts.ts';
import { isRetired, type Migrations, migrated, versionOf } from './migrations.ts';
import { isNestedPast } from './nesting.ts';
import { checksumOf, REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay.ts';

enablePatches();

/** A whole game is under 1 MB, and about four times as much once an editor has indented it. */
export const REPLAY_LIMITS = { megabytes: 64, steps: 100_000, nesting: 32, listLength: 10_000 };

export type ReplayFaultCode =
  | 'empty'
  | 'tooLarge'
  | 'tooLong'
  | 'archive'
  | 'database'
  | 'webPage'
  | 'notJson'
  | 'cutOff'
  | 'notReplay'
  | 'newer'
  | 'older'
  | 'malformed'
  | 'changed'
  | 'unknownGame'
  | 'unplayable';

export class ReplayFault extends Error {
  constructor(
    readonly code: ReplayFaultCode,
    /** The part of the file that is at fault. */
    readonly detail = '',
  ) {
    super(code);
  }
}

/** What people pick by mistake, by how it begins. */
const STRANGERS: [RegExp, ReplayFaultCode][] = [
  [/^(PK|\p{Cc}\ufffd)/u, 'archive'],
  [/^SQLite format/, 'database'],
  [/^</, 'webPage'],
];

const index = z.int().check(z.minimum(0), z.maximum(REPLAY_LIMITS.listLength));
const patch = z.object({
  op: z.enum(['add', 'remove', 'replace']),
  path: z.array(z.union([index, z.string().check(z.regex(/^(?!length$|\d{5})/))])),
});
const step = z.object({
  time: z.number(),
  version: z.int().check(z.minimum(1)),
  patches: z.array(patch),
  by: z.optional(z.object({ seat: index, bot: z.boolean() })),
  facts: z.array(
    z.object({ fact: z.unknown(), audience: z.union([z.literal('everyone'), z.array(index)]) }),
  ),
});
const shape = z.object({
  game: z.string().check(z.maxLength(64)),
  seats: z
    .array(z.object({ name: z.string(), bot: z.boolean(), avatar: index }))
    .check(z.minLength(1), z.maxLength(16)),
  steps: z.array(step).check(z.minLength(1)),
});

function parse(file: string): unknown {
  // This takes a byte-order mark off too.
  const text = file.trim();
  if (text === '') throw new ReplayFault('empty');
  try {
    return JSON.parse(text);
  } catch {
    const stranger = STRANGERS.find(([start]) => start.test(text))?.[1];
    throw new ReplayFault(stranger ?? (text.includes(REPLAY_FORMAT) ? 'cutOff' : 'notJson'));
  }
}

/** The replay in the text of a file, or a `ReplayFault` that says why there is none. */
export function readReplay(file: string): Replay {
  const replay = parse(file) as Replay | null;
  if (replay?.format !== REPLAY_FORMAT) throw new ReplayFault('notReplay');
  if (typeof replay.formatVersion !== 'number') throw new ReplayFault('malformed', 'formatVersion');
  if (replay.formatVersion > REPLAY_VERSION) throw new ReplayFault('newer');
  if (replay.steps?.length > REPLAY_LIMITS.steps)
    throw new ReplayFault('tooLong', String(REPLAY_LIMITS.steps));
  if (isNestedPast(REPLAY_LIMITS.nesting, replay)) throw new ReplayFault('malformed', 'steps');
  const { error } = z.safeParse(shape, replay);
  if (error) throw new ReplayFault('malformed', error.issues[0]?.path.join('.'));
  if (replay.checksum !== checksumOf(replay)) throw new ReplayFault('changed');
  return replay;
}

export interface Moment {
  time: number;
  state: unknown;
  facts: AddressedFact[];
}

/** The game after each step, as its latest version has it. No rule is run. */
export function momentsOf({ steps }: Replay, migrations: Migrations): Moment[] {
  if (steps.some(({ version }) => version > versionOf(migrations))) throw new ReplayFault('newer');
  if (steps.some(({ version }) => isRetired(migrations, version))) throw new ReplayFault('older');
  let table: { game?: unknown } = freeze({});
  return steps.map(({ time, version, patches, facts }, at) => {
    try {
      table = applyPatches(table, patches);
      if (!table.game) throw new Error('No game');
      return {
        time,
        state: migrated(migrations, version, 'state', table.game),
        facts: facts.map((one) => ({
          ...one,
          fact: migrated(migrations, version, 'fact', one.fact),
        })),
      };
    } catch {
      throw new ReplayFault('unplayable', `steps.${at}`);
    }
  });
}
