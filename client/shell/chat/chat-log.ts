import { computed, signal } from '@preact/signals';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { recall, recallData, remember } from '#client/kit/local-storage.ts';
import type { ChatLine, SayRequest } from '#shared/table/protocol.ts';

const LINES_SHOWN = 400;

export type Speaker = Pick<ChatLine, 'channel' | 'name' | 'speaker'>;

function isSame(one: Speaker, other: Speaker): boolean {
  if (one.speaker && other.speaker) return one.speaker === other.speaker;
  return one.channel === other.channel && one.name === other.name;
}

/** Each channel numbers its own lines. */
export function lineKey({ channel, number }: ChatLine): string {
  return `${channel} ${number}`;
}

/** The chat as this device has it. Muting is its own affair, and nobody else is told. */
export class ChatLog {
  readonly draft: UnsentChoice<string>;
  readonly open = signal(false);
  /** The name that the server has fixed for this spectator. */
  readonly alias = signal<string | undefined>(undefined);
  readonly mutedAll = signal(recall('muted all') === 'yes');
  readonly muted = signal<Speaker[]>([]);
  /** The latest line that arrived live. */
  readonly latest = signal<ChatLine | undefined>(undefined);
  readonly unread = signal(0);
  private readonly all = signal<ChatLine[]>([]);
  readonly lines = computed(() => this.all.value.filter((line) => !this.isMuted(line)));

  constructor(
    private readonly tableId: string,
    readonly say: (request: SayRequest) => Promise<boolean>,
  ) {
    this.muted.value = recallData(`muted ${tableId}`, []);
    this.draft = new UnsentChoice({ tableId, viewMode: 'playing' }, 'chat', () => '', '');
  }

  /** At the end this brings the players what the spectators said. */
  replace(lines: ChatLine[]): void {
    const known = new Set(this.all.value.map(lineKey));
    const isNews = (line: ChatLine): boolean => !known.has(lineKey(line)) && !this.isMuted(line);
    this.unread.value += lines.filter(isNews).length;
    this.all.value = lines;
  }

  hear(line: ChatLine): void {
    this.all.value = [...this.all.value, line].slice(-LINES_SHOWN);
    if (this.isMuted(line)) return;
    this.latest.value = line;
    this.unread.value += 1;
  }

  setAlias(alias: string | undefined): void {
    this.alias.value = alias;
  }

  isMuted(speaker: Speaker): boolean {
    return this.mutedAll.value || this.muted.value.some((one) => isSame(one, speaker));
  }

  setMuted({ channel, name, speaker }: Speaker, muted: boolean): void {
    const others = this.muted.value.filter((one) => !isSame(one, { channel, name, speaker }));
    this.muted.value = muted ? [...others, { channel, name, speaker }] : others;
    remember(`muted ${this.tableId}`, JSON.stringify(this.muted.value));
  }

  setMutedAll(muted: boolean): void {
    this.mutedAll.value = muted;
    remember('muted all', muted ? 'yes' : 'no');
  }
}
