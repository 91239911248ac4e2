import { computed, signal } from '@preact/signals';
import type { SeatMessage, TableRequest } from '#shared/table/protocol.ts';
import type { TableView } from '#shared/table/state.ts';
import type { ChatLog } from './chat/chat-log.ts';

export const LOG_LENGTH = 300;

/** A broadcast is a spectator's view with nothing on it to press, read out or type. */
export type Stance = 'playing' | 'watching' | 'broadcast' | 'replay';

/** All that a screen is drawn from, whether it comes from a live table or from a replay. */
export abstract class Feed {
  readonly table = signal<TableView | undefined>(undefined);
  readonly board = signal<unknown>(undefined);
  /** Nothing for a spectator. */
  readonly seat = signal<SeatMessage | undefined>(undefined);
  readonly log = signal<unknown[]>([]);
  /** The facts of the latest input. Unlike the log, they are not sent again on rejoining. */
  readonly news = signal<unknown[]>([]);
  readonly mySeat = computed(() => this.table.value?.seats[this.seat.value?.seat ?? -1]);
  readonly isHost = computed(
    () => this.seat.value !== undefined && this.seat.value.seat === this.table.value?.host,
  );

  /** Nothing where there is no talking. */
  abstract readonly chat: ChatLog | undefined;

  constructor(
    readonly tableId: string,
    readonly stance: Stance,
  ) {}

  /** The server's game time, whatever this device believes the time of day to be. */
  abstract gameTime(): number;

  /** Says whether the request was accepted, and shows the player the reason if not. */
  abstract request(request: TableRequest): Promise<boolean>;

  abstract command(stage: string, command: unknown): Promise<boolean>;
}
