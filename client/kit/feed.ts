import { computed, signal } from '@preact/signals';
import type { ChatLog } from '#client/shell/chat/chat-log.ts';
import type { SeatMessage, TableRequest } from '#shared/table/protocol.ts';
import type { TableView } from '#shared/table/state.ts';

export const LOG_LENGTH = 300;

/** A broadcast is a spectator's view with nothing on it to press, read out or type. */
export type ViewMode = 'playing' | 'watching' | 'broadcast' | 'replay';

/** The shapes that one game sends and receives. The shell leaves them unknown. */
export interface ClientTypes {
  options: unknown;
  board: unknown;
  /** What one seat alone is told. */
  view: unknown;
  fact: unknown;
  command: unknown;
  /** The whole state, as a replay holds it. */
  state: unknown;
}

/** All that a screen is drawn from, whether it comes from a live table or from a replay. */
export abstract class Feed<Types extends ClientTypes = ClientTypes> {
  readonly table = signal<TableView | undefined>(undefined);
  readonly board = signal<Types['board'] | undefined>(undefined);
  /** Nothing for a spectator. */
  readonly seat = signal<SeatMessage<Types['view']> | undefined>(undefined);
  readonly log = signal<Types['fact'][]>([]);
  /** The facts of the latest input. Unlike the log, they are not sent again on rejoining. */
  readonly news = signal<Types['fact'][]>([]);
  /** For a player who has just come back: the facts of the log that came since their last move. */
  readonly missed = signal<ReadonlySet<unknown> | undefined>(undefined);
  readonly mySeat = computed(() => this.table.value?.seats[this.seat.value?.seat ?? -1]);
  readonly isHost = computed(
    () => this.seat.value !== undefined && this.seat.value.seat === this.table.value?.host,
  );

  /** Nothing where there is no talking. */
  abstract readonly chat: ChatLog | undefined;

  constructor(
    readonly tableId: string,
    readonly viewMode: ViewMode,
  ) {}

  /** The server's game time, whatever this device believes the time of day to be. */
  abstract gameTime(): number;

  /** Says whether the request was accepted, and shows the player the reason if not. */
  abstract request(request: TableRequest): Promise<boolean>;

  abstract command(stage: string, command: Types['command']): Promise<boolean>;
}
