import { randomUUID } from 'node:crypto';
import { Client, type ISeatReservation, type Room } from '@colyseus/sdk';
import type { Answer } from '#shared/table/answer.ts';
import type { ClockReading, SeatMessage } from '#shared/table/protocol.ts';
import type { TableView } from '#shared/table/state.ts';

/** A player or a spectator on the real SDK. It keeps all that the server has told it. */
export class Player {
  readonly messages: { type: string | number; message: unknown }[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  private readonly watchers = new Set<() => void>();

  private constructor(readonly room: Room) {
    room.reconnection.enabled = false;
    this.closed = new Promise((resolve) => room.onLeave(resolve));
    room.onStateChange(() => this.notify());
    room.onMessage('*', (type, message) => {
      this.messages.push({ type, message });
      this.notify();
    });
  }

  /** Resolves once the state, the seat and the log have all arrived. */
  static async join(url: string, reservation: ISeatReservation): Promise<Player> {
    const player = new Player(await new Client(url).consumeSeatReservation(reservation));
    await player.until(() => player.received('log').length > 0);
    return player;
  }

  get table(): TableView {
    return this.room.state.table.toJSON();
  }

  get board() {
    return this.room.state.board?.toJSON();
  }

  get seat(): SeatMessage | undefined {
    return this.received('seat').at(-1) as SeatMessage | undefined;
  }

  get facts(): unknown[] {
    return this.received('facts').flat();
  }

  received(type: string): unknown[] {
    return this.messages.filter((one) => one.type === type).map(({ message }) => message);
  }

  /** A request about the table itself, such as `start`. */
  ask(type: string, details: object = {}): Promise<Answer> {
    return this.room.request('table', { type, ...details });
  }

  play(command: unknown, stage: string, id: string = randomUUID()): Promise<Answer> {
    return this.room.request('command', { id, stage, command });
  }

  /** Its answer also comes after everything that the server had already sent. */
  clock(): Promise<ClockReading> {
    return this.room.request('clock');
  }

  /** Resolves once a condition holds, looking again after each patch and message. */
  until(condition: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const look = () => {
        if (!condition()) return;
        this.watchers.delete(look);
        resolve();
      };
      this.watchers.add(look);
      look();
    });
  }

  private notify(): void {
    for (const look of this.watchers) look();
  }
}
