import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import { batch, computed, signal } from '@preact/signals';
import { type Answer, refusalsFrom } from '#shared/table/answer.ts';
import {
  type ClockReading,
  SEAT_OPENED_ELSEWHERE,
  type SeatMessage,
  type TableRequest,
} from '#shared/table/protocol.ts';
import type { TableView } from '#shared/table/state.ts';
import { ApiError, callApi } from './api.ts';
import { addressOf } from './router.ts';
import { warn } from './toasts.tsx';

const RETRY_MS = [0, 300, 1000, 2000];
const SLOWEST_RETRY_MS = 4000;
const LOG_LENGTH = 300;
const refusal = refusalsFrom({
  offline: 'You are not connected just now.',
  unanswered: 'The connection dropped. The board will show whether that counted.',
});

type Link = 'connecting' | 'online' | 'replaced' | ApiError;

/** One tab's link to a table. It rejoins by itself with the seat's token until it is closed. */
export class Connection {
  readonly link = signal<Link>('connecting');
  readonly table = signal<TableView | undefined>(undefined);
  readonly board = signal<unknown>(undefined);
  /** Nothing for a spectator. */
  readonly seat = signal<SeatMessage | undefined>(undefined);
  readonly log = signal<unknown[]>([]);
  /** The facts of the latest input. Unlike the log, they are not sent again on rejoining. */
  readonly news = signal<unknown[]>([]);
  readonly isHost = computed(
    () => this.seat.value !== undefined && this.seat.value.seat === this.table.value?.host,
  );

  private room: Room | undefined;
  private closed = false;
  private clock = { time: 0, running: false, readAt: 0 };
  private readonly commandPrefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private commandsSent = 0;

  constructor(
    readonly tableId: string,
    readonly token: string | undefined,
  ) {
    this.join(0);
  }

  /** The server's game time, whatever this device believes the time of day to be. */
  gameTime(): number {
    const { time, running, readAt } = this.clock;
    return time + (running ? performance.now() - readAt : 0);
  }

  /** Says whether the request was accepted, and shows the player the reason if not. */
  request(request: TableRequest): Promise<boolean> {
    return this.ask('table', request);
  }

  command(stage: string, command: unknown): Promise<boolean> {
    this.commandsSent += 1;
    return this.ask('command', {
      id: `${this.commandPrefix} ${this.commandsSent}`,
      stage,
      command,
    });
  }

  close(): void {
    this.closed = true;
    this.room?.leave();
  }

  private async ask(type: string, payload: object): Promise<boolean> {
    const sent = this.room?.request<object, Answer | undefined>(type, payload);
    const answer = await sent?.catch(() => undefined);
    if (!answer?.ok) warn((answer ?? refusal(sent ? 'unanswered' : 'offline')).message);
    return answer?.ok === true;
  }

  private async join(attempt: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS[attempt] ?? SLOWEST_RETRY_MS));
    if (this.closed) return;
    try {
      const route = `tables/${this.tableId}/connections`;
      const reservation = await callApi<SeatReservation>(route, { token: this.token });
      this.enter(await new Client(addressOf('')).consumeSeatReservation(reservation));
    } catch (error) {
      const final = error instanceof ApiError && [401, 404, 409].includes(error.status);
      if (final) this.link.value = error;
      else this.join(attempt + 1);
    }
  }

  private enter(room: Room): void {
    this.room = room;
    // The SDK's own reconnection dies with the server process and replays taps made offline.
    room.reconnection.enabled = false;
    let status: string | undefined;
    room.onStateChange((state: { toJSON(): { table: TableView; board?: unknown } }) => {
      const { table, board } = state.toJSON();
      if (table.status !== status) this.readClock(room);
      status = table.status;
      batch(() => {
        this.table.value = table;
        this.board.value = board;
        this.link.value = 'online';
      });
    });
    room.onMessage('seat', (seat: SeatMessage) => {
      this.seat.value = seat;
    });
    room.onMessage('log', (facts: unknown[]) => {
      this.log.value = facts;
    });
    room.onMessage('facts', (facts: unknown[]) => {
      this.log.value = [...this.log.value, ...facts].slice(-LOG_LENGTH);
      this.news.value = facts;
      // An instant-pace table skips waits, and a sleeping device's own timer stands still.
      if (performance.now() - this.clock.readAt > 1000) this.readClock(room);
    });
    room.onLeave((code) => {
      this.room = undefined;
      this.link.value = code === SEAT_OPENED_ELSEWHERE ? 'replaced' : 'connecting';
      if (code !== SEAT_OPENED_ELSEWHERE) this.join(1);
    });
    if (this.closed) room.leave();
  }

  private async readClock(room: Room): Promise<void> {
    const sentAt = performance.now();
    const reading = await room.request<undefined, ClockReading>('clock').catch(() => undefined);
    if (reading) this.clock = { ...reading, readAt: (sentAt + performance.now()) / 2 };
  }
}
