import type { Channel, ChatLine } from '#shared/table/protocol.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { Store } from './journal/store.ts';

/** For each channel, so that a crowd of spectators cannot push out what the players said. */
export const CHAT_LINES_KEPT = 200;

/** Players do not see the spectators' chat until the end. Spectators hear all the table talk. */
export function mayRead(line: ChatLine, seated: boolean, status: TableStatus): boolean {
  return line.channel === 'players' || !seated || status === 'ended';
}

/** What has been said at one table. It is stored apart from the journal, as it changes no game. */
export class Chat {
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly store: Store,
    private readonly id: string,
    public lines: ChatLine[],
  ) {}

  static async open(store: Store, id: string): Promise<Chat> {
    return new Chat(store, id, await store.chatOf(id));
  }

  /** Resolves once the line is saved. */
  say(channel: Channel, name: string, text: string): Promise<ChatLine> {
    const saved = this.queue.then(() => this.save(channel, name, text));
    this.queue = saved.catch(() => undefined);
    return saved;
  }

  private async save(channel: Channel, name: string, text: string): Promise<ChatLine> {
    const earlier = this.lines.filter((one) => one.channel === channel);
    const line = { number: (earlier.at(-1)?.number ?? 0) + 1, channel, name, text };
    const oldest = earlier.at(-CHAT_LINES_KEPT);
    await this.store.appendChat(this.id, line, oldest?.number);
    this.lines = [...this.lines.filter((one) => one !== oldest), line];
    return line;
  }
}
