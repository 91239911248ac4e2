import { randomUUID } from 'node:crypto';
import { Client, type ISeatReservation, type Room } from '@colyseus/sdk';
import type { Answer } from '#shared/table/answer.ts';
import type { ChatLine, ClockReading, SeatMessage } from '#shared/table/protocol.ts';
import type { TableView } from '#shared/table/state.ts';

/** The SDK, keeping every frame of its socket from the first. */
class RecordingClient extends Client {
  readonly frames: Buffer[] = [];
  /** The server's first frame is not acknowledged until this is done. */
  inMidHandshake?: () => Promise<void>;

  protected override createRoom(name: string) {
    const room = super.createRoom(name);
    const decode = room.onMessageCallback.bind(room);
    room.onMessageCallback = (event) => {
      this.frames.push(Buffer.from(new Uint8Array(event.data)));
      if (this.frames.length > 1 || !this.inMidHandshake) decode(event);
      else this.inMidHandshake().then(() => decode(event));
    };
    return room;
  }
}

/** A player or a spectator on the real SDK. It keeps all that the server has told it. */
export class Player {
  readonly messages: { type: string | number; message: unknown }[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  /** How many patches and messages have come. */
  news = 0;
  private readonly watchers = new Set<() => void>();

  private constructor(
    readonly room: Room,
    readonly frames: Buffer[],
  ) {
    room.reconnection.enabled = false;
    this.closed = new Promise((resolve) => room.onLeave(resolve));
    room.onStateChange(() => this.notify());
    room.onMessage('*', (type, message) => {
      this.messages.push({ type, message });
      this.notify();
    });
  }

  /** Resolves once the state, the seat and the log have all arrived, or it has been sent away. */
  static async join(
    url: string,
    reservation: ISeatReservation,
    inMidHandshake?: () => Promise<void>,
  ): Promise<Player> {
    const client = new RecordingClient(url);
    client.inMidHandshake = inMidHandshake;
    const player = new Player(await client.consumeSeatReservation(reservation), client.frames);
    await Promise.race([player.until(() => player.received('log').length > 0), player.closed]);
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

  /** The chat as a screen shows it: the last whole list, and the lines said since. */
  get chat(): ChatLine[] {
    const listed = this.messages.findLastIndex(({ type }) => type === 'chat');
    const since = this.messages
      .slice(listed)
      .filter(({ type }) => type === 'chat' || type === 'said');
    return since.flatMap(({ message }) => message as ChatLine | ChatLine[]);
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

  /** Only a spectator has to give a name. */
  say(text: string, name?: string): Promise<Answer> {
    return this.room.request('say', { text, name });
  }

  /** For a player: waits out the table's queue, by a request that is always refused at its end. */
  async settle(): Promise<void> {
    await this.ask('pickAvatar', { avatar: 99 });
  }

  /** Closes the tab, and waits until a player who stays has seen all that follows at once. */
  async drop(witness: Player): Promise<void> {
    const { seat } = this.seat;
    await this.room.leave(false);
    await witness.until(() => !witness.table.seats[seat].connected);
    await witness.settle();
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
    this.news += 1;
    for (const look of this.watchers) look();
  }
}
