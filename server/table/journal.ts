import { applyPatches, freeze } from 'immer';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import type { AddressedFact } from '#shared/table/facts.ts';
import type { Game } from './game.ts';
import { isBotPlaying, type TableInput, type TableState } from './state.ts';
import type { JournalEntry, Store, TableSummary } from './store.ts';
import type { Transition } from './transition.ts';

const SNAPSHOT_EVERY = 200;
/** How many entries back a repeated command id is known. It spans several turns of any game. */
const REMEMBERED_ENTRIES = 1000;
const REMEMBERED_FACTS = 300;

const SUMMARISED = ['status', 'options', 'access', 'seats', 'rematch'] as const;

export function summaryOf({ status, options, access, seats, rematch }: TableState): TableSummary {
  return {
    status,
    options,
    access,
    seats: seats.map((seat) => ({ name: seat.name, bot: isBotPlaying(seat), avatar: seat.avatar })),
    rematch: rematch?.watchId,
  };
}

export function answerTo({ refusal }: Pick<Transition, 'refusal'>): Answer {
  return refusal ? refuse(refusal) : OK;
}

function commandKey(input: TableInput): string | undefined {
  return input.kind === 'command' && input.id ? `${input.seat} ${input.id}` : undefined;
}

/** A table's committed state and recent past. Nothing changes here until the store has it. */
export class Journal {
  recentFacts: AddressedFact[] = [];
  private readonly answers = new Map<string, Answer>();

  private constructor(
    private readonly store: Store,
    private readonly id: string,
    private readonly version: number,
    private sequence: number,
    public state: TableState,
  ) {}

  /** Applies the stored patches to the last snapshot. No old command is ever run again. */
  static async open(store: Store, id: string, game: Game): Promise<Journal> {
    const { sequence, version, state } = await store.latestSnapshot(id);
    const entries = await store.entriesAfter(id, sequence - REMEMBERED_ENTRIES);
    const foreign = [version, ...entries.map((one) => one.version)].find((v) => v !== game.version);
    if (foreign !== undefined) throw new Error(`Saved by version ${foreign} of ${game.id}`);

    const journal = new Journal(store, id, version, sequence, freeze(state, true));
    for (const entry of entries) {
      if (entry.sequence > sequence) journal.state = applyPatches(journal.state, entry.patches);
      journal.remember(entry);
    }
    return journal;
  }

  /** The answer that a command with this id has already been given. */
  firstAnswer(input: TableInput): Answer | undefined {
    return this.answers.get(commandKey(input) ?? '');
  }

  async commit(input: TableInput, time: number, change: Transition): Promise<void> {
    const { state, patches, facts, refusal } = change;
    if (refusal && !commandKey(input)) return;
    const { version } = this;
    const sequence = this.sequence + 1;
    // What a refused command held is of no use later, and may be any junk up to the size limit.
    const kept = refusal && input.kind === 'command' ? { ...input, command: null } : input;
    const entry = { sequence, version, time, input: kept, facts, patches, refusal };
    const summarised = SUMMARISED.some((part) => state[part] !== this.state[part]);
    await this.store.append(this.id, entry, {
      summary: summarised ? summaryOf(state) : undefined,
      snapshot: sequence % SNAPSHOT_EVERY === 0 ? { sequence, version, state } : undefined,
    });
    this.state = state;
    this.remember(entry);
  }

  private remember(entry: JournalEntry): void {
    this.sequence = entry.sequence;
    if (entry.facts.length > 0) {
      this.recentFacts = [...this.recentFacts, ...entry.facts].slice(-REMEMBERED_FACTS);
    }
    const key = commandKey(entry.input);
    if (key) this.answers.set(key, answerTo(entry));
    const [oldest] = this.answers.keys();
    if (oldest && this.answers.size > REMEMBERED_ENTRIES) this.answers.delete(oldest);
  }
}
