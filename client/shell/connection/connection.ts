import type { Room, SeatReservation } from '@colyseus/sdk';
import { batch, signal } from '@preact/signals';
import { clientVersion } from '#client/kit/client-version.ts';
import { refusal, refusalText } from '#client/kit/commands/refusals.ts';
import { warn } from '#client/kit/controls/toasts.tsx';
import { Feed, LOG_LENGTH, type ViewMode } from '#client/kit/feed.ts';
import { type Answer, refuse } from '#shared/table/answer.ts';
import {
  type ChatLine,
  type ClockReading,
  DISMISSALS,
  type Dismissal,
  type SeatMessage,
  type TableRequest,
} from '#shared/table/protocol.ts';
import type { TableView } from '#shared/table/state.ts';
import { ChatLog } from '../chat/chat-log.ts';
import { callAsPlayer } from '../player/player.ts';
import { mySeatWords } from '../table/words.ts';
import { ApiError } from './api.ts';
import { ServerClock } from './server-clock.ts';
import { snapshot } from './snapshot.ts';
import { openSocket } from './sockets.ts';

/** Brisk for as long as a dead node's lease can last. */
const RETRY_MS = [0, 300, 1000, 1500, 1500, 1500, 1500];
const SLOWEST_RETRY_MS = 4000;
/** The clock is read this often, which also finds a connection that has died without closing. */
const HEARTBEAT_MS = 4000;

/** While the clock goes unanswered, the site is asked this often whether the table has moved. */
const SILENCE_MS = 1500;

/** After this long a tap is stale, and the board must tell what became of it. */
const RESEND_WITHIN_MS = 8000;

/** One who is back sooner never left the screen, and needs no account of what they missed. */
const BRIEF_ABSENCE_MS = 20_000;

type Reply = Answer | 'offline' | 'unanswered';

/** Shows the player the reason if it was not. */
function accepted(reply: Reply): boolean {
  const answer = typeof reply === 'string' ? refuse(refusal(reply)) : reply;
  if (!answer.ok) warn(refusalText(answer));
  return answer.ok;
}

export type Link = 'connecting' | 'online' | Dismissal | ApiError;

/** One tab's link to a table. It rejoins by itself until it is closed. */
export class Connection extends Feed {
  readonly link = signal<Link>('connecting');
  /** Why it is still connecting, where that is known. */
  readonly obstacle = signal<string | undefined>(undefined);
  readonly chat: ChatLog | undefined;

  private room: Room | undefined;
  private readonly closing = new AbortController();
  /** It is aborted when the page is left, or the connection closed. */
  private visit = new AbortController();
  private readonly clock = new ServerClock(() => performance.now());
  private readonly heartbeat = setInterval(() => this.readClock(), HEARTBEAT_MS);
  private readonly commandPrefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private commandsSent = 0;
  private socketsFailed = 0;
  /** Only in a cluster can a table move. */
  private mayMove = false;
  private asking: ReturnType<typeof setInterval> | undefined;
  /** By the time of day, which goes on while a device sleeps. */
  private lostAt = 0;

  constructor(tableId: string, viewMode: ViewMode) {
    super(tableId, viewMode);
    if (viewMode !== 'broadcast') this.chat = new ChatLog(tableId, (line) => this.ask('say', line));
    // A sleeping device's own timer stands still.
    document.addEventListener('visibilitychange', () => this.readClock(), this.closing);
    // A browser may keep a page that has been left, socket and all, in case of Back.
    addEventListener('pagehide', () => this.suspend(), this.closing);
    addEventListener('pageshow', () => this.resume(), this.closing);
    document.addEventListener('freeze', () => this.suspend(), this.closing);
    document.addEventListener('resume', () => this.resume(), this.closing);
    this.join(0);
  }

  /** Nobody is at a broadcast to try again, so when it is turned away it does so by itself. */
  get waitsForRoom(): boolean {
    const link = this.link.value;
    const noRoom =
      link instanceof ApiError
        ? ['noSpectators', 'crowded'].includes(link.code)
        : link === 'noRoomToWatch';
    return this.viewMode === 'broadcast' && noRoom;
  }

  gameTime(): number {
    return this.clock.now();
  }

  request(request: TableRequest): Promise<boolean> {
    return this.ask('table', request);
  }

  /** One whose answer is lost with the connection is sent again. Its id keeps it from counting twice. */
  async command(stage: string, command: unknown): Promise<boolean> {
    this.commandsSent += 1;
    const payload = { id: `${this.commandPrefix} ${this.commandsSent}`, stage, command };
    const timeout = AbortSignal.timeout(RESEND_WITHIN_MS);
    let answer = await this.send('command', payload);
    while (answer === 'unanswered' && (await this.rejoined(timeout)))
      answer = await this.send('command', payload);
    return accepted(answer);
  }

  close(): void {
    this.closing.abort();
    this.visit.abort();
    clearInterval(this.heartbeat);
    this.room?.leave();
  }

  private suspend(): void {
    this.visit.abort();
    if (this.room) this.lose(this.room);
  }

  private resume(): void {
    if (!this.visit.signal.aborted) return;
    this.visit = new AbortController();
    if (this.link.value === 'connecting' || this.waitsForRoom) this.join(0);
  }

  private async ask(type: string, payload: object): Promise<boolean> {
    return accepted(await this.send(type, payload));
  }

  private async send(type: string, payload: object): Promise<Reply> {
    const { room } = this;
    if (!room) return 'offline';
    const answer = await room
      .request<object, Answer | undefined>(type, payload)
      .catch(() => undefined);
    if (!answer && room.connection.isOpen) this.lose(room);
    return answer ?? 'unanswered';
  }

  /** Says whether the table was back before the time ran out. */
  private rejoined(timeout: AbortSignal): Promise<boolean> {
    if (timeout.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      const before = this.room;
      const stop = this.link.subscribe((link) => {
        if (link === 'online' && this.room !== before) resolve(true);
      });
      timeout.addEventListener('abort', () => {
        stop();
        resolve(false);
      });
    });
  }

  private reserve(unlessIn?: string): Promise<SeatReservation> {
    return callAsPlayer(`tables/${this.tableId}/connections`, {
      seated: this.viewMode === 'playing',
      version: clientVersion(),
      unlessIn,
    });
  }

  private async join(attempt: number, reserved?: SeatReservation): Promise<void> {
    const { signal: visit } = this.visit;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS[attempt] ?? SLOWEST_RETRY_MS));
    if (visit.aborted) return;
    try {
      const reservation = reserved ?? (await this.reserve());
      if (visit.aborted) return;
      const room = await openSocket(reservation);
      if (visit.aborted) return void room.leave();
      this.enter(room);
      this.mayMove = reservation.publicAddress !== undefined;
      this.socketsFailed = 0;
      this.obstacle.value = undefined;
    } catch (error) {
      if (visit.aborted) return;
      this.explain(error);
      const final = error instanceof ApiError && error.isFinal;
      if (final) this.link.value = error;
      if (!final || this.waitsForRoom) this.join(attempt + 1);
    }
  }

  /** One socket may fail by chance. Two in a row, each just after the API answered, are being blocked. */
  private explain(error: unknown): void {
    if (error instanceof ApiError) {
      this.socketsFailed = 0;
      const isBusy = [429, 503].includes(error.status);
      this.obstacle.value = isBusy ? refusalText(error) : undefined;
    } else if (++this.socketsFailed > 1) this.obstacle.value = mySeatWords.socketsBlocked;
  }

  private enter(room: Room): void {
    this.room = room;
    // The SDK's own reconnection dies with the server process and replays taps made offline.
    room.reconnection.enabled = false;
    let seen: { table: TableView; board?: unknown } | undefined;
    room.onStateChange((state) => {
      seen = snapshot(state, seen) as NonNullable<typeof seen>;
      const { table, board } = seen;
      const joined = this.link.value !== 'online';
      const { status, storeDown } = this.table.value ?? {};
      if (joined || table.status !== status || table.storeDown !== storeDown) this.readClock();
      batch(() => {
        this.table.value = table;
        this.board.value = board;
        this.link.value = 'online';
      });
    });
    room.onMessage('seat', (seat: SeatMessage) => {
      this.seat.value = seat;
    });
    room.onMessage('stalled', () => this.readClock());
    room.onMessage('log', (facts: unknown[]) => {
      this.missed.value = undefined;
      this.log.value = facts;
    });
    room.onMessage('missed', (count: number) => {
      if (Date.now() - this.lostAt > BRIEF_ABSENCE_MS)
        this.missed.value = new Set(this.log.value.slice(-count));
    });
    room.onMessage('facts', (facts: unknown[]) => {
      batch(() => {
        this.log.value = [...this.log.value, ...facts].slice(-LOG_LENGTH);
        this.news.value = facts;
      });
    });
    room.onMessage('chat', (lines: ChatLine[]) => this.chat?.replace(lines));
    room.onMessage('said', (line: ChatLine) => this.chat?.hear(line));
    room.onMessage('alias', (alias: string) => this.chat?.setAlias(alias));
    room.onLeave((code) => this.lose(room, code));
  }

  private lose(room: Room, code?: number, elsewhere?: SeatReservation): void {
    if (room !== this.room) return;
    this.room = undefined;
    this.lostAt = Date.now();
    room.onStateChange.clear();
    if (room.connection.isOpen) room.connection.close();
    this.chat?.setAlias(undefined);
    const dismissal = (Object.keys(DISMISSALS) as Dismissal[]).find(
      (why) => DISMISSALS[why] === code,
    );
    this.link.value = dismissal ?? 'connecting';
    if (!dismissal || this.waitsForRoom) this.join(elsewhere ? 0 : 1, elsewhere);
  }

  private readClock(): void {
    const { room } = this;
    if (!room) return;
    if (this.mayMove) this.asking ??= setInterval(() => this.followIfMoved(), SILENCE_MS);
    this.clock
      .sync(() => room.request<undefined, ClockReading>('clock'))
      // A socket that has closed says why, so only one that is still open is given up here.
      .catch(() => room.connection.isOpen && this.lose(room))
      .finally(() => {
        clearInterval(this.asking);
        this.asking = undefined;
      });
  }

  /** A node that has frozen closes no socket. A silent one is not given up for this, as the line may only be slow. */
  private async followIfMoved(): Promise<void> {
    const { room } = this;
    const elsewhere = room && (await this.reserve(room.roomId).catch(() => undefined));
    if (elsewhere) this.lose(room, undefined, elsewhere);
  }
}
