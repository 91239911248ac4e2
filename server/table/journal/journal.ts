import { isDeepStrictEqual } from 'node:util';
import type { Patch } from 'immer';
import type { Pause } from '#server/background.ts';
import { LIMITS } from '#server/limits.ts';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import { versionOf } from '#shared/table/migrations.ts';
import type { WallClock } from '../engine/clock.ts';
import type { Transition } from '../engine/transition.ts';
import type { Game } from '../game.ts';
import type { TableInput, TableState } from '../state.ts';
import { FirstAnswers, hasCommandId } from './first-answers.ts';
import { RecentFacts } from './recent-facts.ts';
import { changedDailyGame, newResults } from './results.ts';
import { readSave, type Save } from './save.ts';
import type { Derived, JournalEntry, JournalSize, Store } from './store.ts';
import { changesSummary, playersOf, summaryOf } from './summary.ts';

const SNAPSHOT_EVERY = 200;

const REMEMBERED_SENDERS = 200;
const PLAY: TableInput['kind'][] = ['command', 'time', 'cutOff'];

export function answerTo({ refusal }: Pick<Transition, 'refusal'>): Answer {
  return refusal ? refuse(refusal) : OK;
}

function senderOf(input: TableInput): number | undefined {
  return input.kind === 'request' || hasCommandId(input) ? input.seat : undefined;
}

interface JournalServices {
  store: Store;
  wall: WallClock;
}

/** The store holds another past for the table than this process does, or none any more. */
export class JournalDiverged extends Error {}

/** A table's committed state and recent past. Nothing changes here until the store has it. */
export class Journal {
  readonly facts: RecentFacts;
  state: TableState;
  private sequence = 0;
  /** When the game last changed. */
  private lastPlayedAt = 0;
  /** The seat whose person sent each of the last steps, if a person did. */
  private readonly senders: (number | undefined)[] = [];
  readonly answers = new FirstAnswers();

  private constructor(
    private readonly keeping: JournalServices,
    private readonly id: string,
    private readonly game: Game,
    { state, entries }: Save,
    private readonly size: JournalSize,
  ) {
    this.state = state;
    this.facts = new RecentFacts(entries, game.migrations);
    for (const entry of entries) this.remember(entry);
  }

  /** No old command is ever run again. A save of an older version gets a snapshot in this one. */
  static async open(
    keeping: JournalServices,
    id: string,
    game: Game,
    pause?: Pause,
  ): Promise<Journal> {
    const save = await readSave(keeping.store, id, game, pause);
    const journal = new Journal(keeping, id, game, save, await keeping.store.journalSize(id));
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

  /** The table has to end. */
  get isAtLimit(): boolean {
    return this.size.steps >= LIMITS.perTable.steps || this.size.bytes >= LIMITS.perTable.bytes;
  }

  /** Not even a table that has ended may write more. */
  get isFull(): boolean {
    return this.size.steps >= LIMITS.perTable.steps + LIMITS.perTable.afterTheEnd;
  }

  /** No real game gets halfway to the limit, and one player must not end it for the others by flooding. */
  isFlooding(input: TableInput): boolean {
    const { steps, bytes } = LIMITS.perTable;
    const seat = senderOf(input);
    if (seat === undefined || (this.size.steps < steps / 2 && this.size.bytes < bytes / 2))
      return false;
    const hasCompany = this.state.seats.some((one, at) => at !== seat && one.tokenHash);
    return hasCompany && this.senders.filter((one) => one === seat).length > REMEMBERED_SENDERS / 2;
  }

  /** Gives the bytes that were written, or 0 for a refusal that is not stored. */
  async commit(input: TableInput, time: number, change: Transition): Promise<number> {
    const { state, patches, facts, refusal } = change;
    if (refusal && (!hasCommandId(input) || this.size.refusals >= LIMITS.perTable.refusals)) {
      this.answers.add(input, answerTo(change));
      return 0;
    }
    const version = versionOf(this.game.migrations);
    const sequence = this.sequence + 1;
    // What a refused command held is of no use later, and may be any junk up to the size limit.
    const kept = refusal && input.kind === 'command' ? { ...input, command: null } : input;
    // A fraction of a millisecond is noise, which no archive can compress.
    const savedAt = Math.floor(this.keeping.wall.now());
    const entry = { sequence, version, time, savedAt, input: kept, facts, patches, refusal };
    const whole = input.kind === 'migrated';
    // A finished game is opened from its last state.
    const hasEnded = state.status === 'ended' && this.state.status !== 'ended';
    const summarised = whole || changesSummary(this.game, this.state, state);
    const bytes = await this.keeping.store
      .append(this.id, entry, {
        ...(summarised && this.derivedFrom(state, savedAt)),
        snapshot:
          whole || hasEnded || sequence % SNAPSHOT_EVERY === 0
            ? { sequence, version, state }
            : undefined,
      })
      .catch((error: unknown) => this.reconcile(entry, error));
    this.state = state;
    this.remember(entry);
    this.facts.add(entry);
    this.size[refusal ? 'refusals' : 'steps'] += 1;
    if (!refusal) this.size.bytes += bytes;
    return bytes;
  }

  /** All that is kept of a table outside its journal, to be read without loading it. */
  private derivedFrom(after: TableState, now: number): Derived {
    const { game, state: before } = this;
    const players = playersOf(game, after);
    const endedAt = before.status === 'ended' ? this.lastPlayedAt : now;
    return {
      summary: summaryOf(game, after),
      players: isDeepStrictEqual(players, playersOf(game, before)) ? undefined : players,
      endedAt: after.status === 'ended' ? endedAt : undefined,
      results: newResults(game, before, after, endedAt),
      daily: changedDailyGame(game, before, after),
    };
  }

  /** A write that reports a failure may have been made all the same, or lost to another server's. */
  private async reconcile(entry: JournalEntry, error: unknown): Promise<number> {
    const { store } = this.keeping;
    const looks = Promise.all([store.find(this.id), store.entriesAfter(this.id, this.sequence)]);
    const [table, [stored]] = await looks.catch(() => Promise.reject(error));
    if (table && !stored) throw error;
    const isMine =
      stored?.savedAt === entry.savedAt &&
      JSON.stringify(stored.input) === JSON.stringify(entry.input);
    if (!isMine)
      throw new JournalDiverged('another server has written to this table, or it was deleted');
    return Buffer.byteLength(JSON.stringify(entry));
  }

  private remember(entry: JournalEntry): void {
    const { sequence, input } = entry;
    this.sequence = sequence;
    if (!entry.refusal && PLAY.includes(input.kind)) this.lastPlayedAt = entry.savedAt;
    this.answers.add(input, answerTo(entry));
    if (!entry.refusal && this.senders.push(senderOf(input)) > REMEMBERED_SENDERS)
      this.senders.shift();
  }
}
