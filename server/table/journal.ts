import type { Patch } from 'immer';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import type { AddressedFact } from '#shared/table/facts.ts';
import { versionOf } from '#shared/table/migrations.ts';
import type { WallClock } from './clock.ts';
import type { Game } from './game.ts';
import { readSave, type Save } from './save.ts';
import type { TableInput, TableState } from './state.ts';
import type { JournalEntry, Store } from './store.ts';
import { changesSummary, summaryOf } from './summary.ts';
import type { Transition } from './transition.ts';

const SNAPSHOT_EVERY = 200;
/** How many of a seat's command ids are known. A player sends a few hundred in a game. */
const REMEMBERED_COMMANDS = 1000;
const REMEMBERED_FACTS = 300;

export function answerTo({ refusal }: Pick<Transition, 'refusal'>): Answer {
  return refusal ? refuse(refusal) : OK;
}

/** A player's command, whose id makes it safe to send again. */
function isNamed(
  input: TableInput,
): input is Extract<TableInput, { kind: 'command' }> & { id: string } {
  return input.kind === 'command' && input.id !== undefined;
}

interface Keeping {
  store: Store;
  wall: WallClock;
}

/** The store holds another past for the table than this process does, or none any more. */
export class Diverged extends Error {}

/** A table's committed state and recent past. Nothing changes here until the store has it. */
export class Journal {
  recentFacts: AddressedFact[] = [];
  state: TableState;
  private sequence = 0;
  /** By seat, so that one player's flood cannot push out the ids of another. */
  private readonly answers = new Map<number, Map<string, Answer>>();

  private constructor(
    private readonly keeping: Keeping,
    private readonly id: string,
    private readonly game: Game,
    { state, entries }: Save,
  ) {
    this.state = state;
    for (const entry of entries) this.remember(entry);
  }

  /** No old command is ever run again. A save of an older version gets a snapshot in this one. */
  static async open(keeping: Keeping, id: string, game: Game): Promise<Journal> {
    const save = await readSave(keeping.store, id, game);
    const journal = new Journal(keeping, id, game, save);
    if (save.version < versionOf(game.migrations)) {
      const { state } = save;
      // A replay goes on from here in the new shape.
      const patches: Patch[] = state.game
        ? [{ op: 'replace', path: ['game'], value: state.game }]
        : [];
      await journal.commit({ kind: 'migrated' }, state.time, { state, patches, facts: [] });
    }
    return journal;
  }

  /** The answer that a command with this id has already been given. */
  firstAnswer(input: TableInput): Answer | undefined {
    return isNamed(input) ? this.answers.get(input.seat)?.get(input.id) : undefined;
  }

  /** Says whether there was anything to write. */
  async commit(input: TableInput, time: number, change: Transition): Promise<boolean> {
    const { state, patches, facts, refusal } = change;
    if (refusal && !isNamed(input)) return false;
    const version = versionOf(this.game.migrations);
    const sequence = this.sequence + 1;
    // What a refused command held is of no use later, and may be any junk up to the size limit.
    const kept = refusal && input.kind === 'command' ? { ...input, command: null } : input;
    const savedAt = this.keeping.wall.now();
    const entry = { sequence, version, time, savedAt, input: kept, facts, patches, refusal };
    const whole = input.kind === 'migrated';
    const summarised = whole || changesSummary(this.game, this.state, state);
    await this.keeping.store
      .append(this.id, entry, {
        summary: summarised ? summaryOf(this.game, state) : undefined,
        snapshot:
          whole || sequence % SNAPSHOT_EVERY === 0 ? { sequence, version, state } : undefined,
      })
      .catch((error: unknown) => this.reconcile(entry, error));
    this.state = state;
    this.remember(entry);
    return true;
  }

  /** A write that reports a failure may have been made all the same, or lost to another server's. */
  private async reconcile(entry: JournalEntry, error: unknown): Promise<void> {
    const { store } = this.keeping;
    const looks = Promise.all([store.find(this.id), store.entriesAfter(this.id, this.sequence)]);
    const [table, [stored]] = await looks.catch(() => Promise.reject(error));
    if (table && !stored) throw error;
    const isMine =
      stored?.savedAt === entry.savedAt &&
      JSON.stringify(stored.input) === JSON.stringify(entry.input);
    if (!isMine) throw new Diverged('another server has written to this table, or it was deleted');
  }

  private remember(entry: JournalEntry): void {
    const { sequence, facts, input } = entry;
    this.sequence = sequence;
    if (facts.length > 0)
      this.recentFacts = [...this.recentFacts, ...facts].slice(-REMEMBERED_FACTS);
    if (!isNamed(input)) return;
    const answers = this.answers.get(input.seat) ?? new Map<string, Answer>();
    this.answers.set(input.seat, answers.set(input.id, answerTo(entry)));
    const [oldest] = answers.keys();
    if (oldest && answers.size > REMEMBERED_COMMANDS) answers.delete(oldest);
  }
}
