import { createHmac } from 'node:crypto';
import type { Channel, ChatLine } from '#shared/table/protocol.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { Store, StoredLine, TableRecord } from './journal/store.ts';

/** For each channel, so that a crowd of spectators cannot push out what the players said. */
export const CHAT_LINES_KEPT = 200;

/** Players do not see the spectators' chat until the end. Spectators hear all the table talk. */
export function mayRead(
  line: Pick<ChatLine, 'channel'>,
  seated: boolean,
  status: TableStatus,
): boolean {
  return line.channel === 'players' || !seated || status === 'ended';
}

/** What has been said at one table. It is stored apart from the journal, as it changes no game. */
export class Chat {
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly store: Store,
    private readonly table: TableRecord,
    private stored: StoredLine[],
  ) {}

  static async open(store: Store, table: TableRecord): Promise<Chat> {
    return new Chat(store, table, await store.chatOf(table.id));
  }

  get lines(): ChatLine[] {
    return this.stored.filter(({ text }) => text !== '').map((line) => this.shown(line));
  }

  /** The names that browsers have watched under. */
  get aliases(): StoredLine[] {
    return this.stored.filter(({ playerHash }) => playerHash !== undefined);
  }

  find(channel: Channel, number: number): StoredLine | undefined {
    return this.stored.find((line) => line.channel === channel && line.number === number);
  }

  /** Resolves once the line is saved. */
  say(said: Omit<StoredLine, 'number'>): Promise<ChatLine> {
    return this.inTurn(async () => {
      const earlier = this.stored.filter(({ channel }) => channel === said.channel);
      const line = { number: (earlier.at(-1)?.number ?? 0) + 1, ...said };
      const oldest = earlier.at(-CHAT_LINES_KEPT);
      await this.store.appendChat(this.table.id, line, oldest?.number);
      this.stored = [...this.stored.filter((one) => one !== oldest), line];
      return this.shown(line);
    });
  }

  delete(line: StoredLine): Promise<void> {
    return this.inTurn(async () => {
      await this.store.blankChat(this.table.id, line);
      line.text = '';
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A speaker differs from table to table, so nobody can be followed by it. */
  private shown({ playerHash, ...line }: StoredLine): ChatLine {
    if (playerHash === undefined) return line;
    const speaker = createHmac('sha256', playerHash).update(this.table.watchId).digest('base64url');
    return { ...line, speaker: speaker.slice(0, 12) };
  }
}
