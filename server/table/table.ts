import type { Logger } from 'pino';
import type { Background } from '#server/background.ts';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import type { AddressedFact } from '#shared/table/facts.ts';
import type { ClockReading } from '#shared/table/protocol.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { BotDriver } from './engine/bot-driver.ts';
import { Alarm, GameClock, type WallClock } from './engine/clock.ts';
import {
  botCommand,
  botKeepsWatch,
  botPause,
  deadlineOf,
  stepsOfTransition,
} from './engine/transition.ts';
import type { Game } from './game.ts';
import { answerTo, type Journal, JournalDiverged } from './journal/journal.ts';
import type { StorageQuota } from './journal/quota.ts';
import type { TableRecord } from './journal/store.ts';
import { logProgress } from './lifecycle/log-lines.ts';
import { whyTooSoon, withWaits } from './seats/pace.ts';
import { Presence } from './seats/presence.ts';
import { Reminders } from './seats/reminders.ts';
import { isAutomatic, isBotPlaying, type TableInput, type TableState } from './state.ts';

const RETRY_MS = 2000;
/** More deadlines than this at one moment mean that the game is not getting past them. */
const MOST_DEADLINES_AT_ONCE = 100;
/** A full journal still takes these, which nobody can send again and again. */
const ALWAYS_STORED: TableInput['kind'][] = ['halt', 'probe', 'rematch'];

export interface Services {
  wall: WallClock;
  log: Logger;
  quota: StorageQuota;
  background: Background;
  push: { tellOfMove(playerHash: string): void };
}

export interface TableListener {
  committed?(facts: readonly AddressedFact[], input: TableInput, before: TableState): void;
  /** A write has failed. The next commit says that the store is back. */
  storeFailed?(): void;
  /** An input took so long to store that the clock has been put back. */
  stalled?(): void;
  /** A player has kept the game waiting. */
  overdue?(): void;
  /** What is in memory is not what is stored, so the table must be loaded afresh. */
  diverged?(): void;
  closed?(): void;
}

/** One live table: a single queue for commands, timers, bots and seat changes. */
export class Table {
  readonly presence: Presence;
  readonly reminders: Reminders;
  private readonly clock: GameClock;
  private readonly bots: BotDriver;
  private readonly deadline: Alarm;
  private readonly retry: Alarm;
  private readonly listeners = new Set<TableListener>();
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  /** The last write failed. Until one succeeds the clock stands still, as nobody can act. */
  storeDown = false;
  /** The address of the last person to act here. What bots and deadlines store counts as theirs. */
  payer: string | undefined;

  constructor(
    readonly record: TableRecord,
    readonly game: Game,
    private readonly journal: Journal,
    private readonly services: Services,
  ) {
    this.presence = new Presence(this, services.wall, () =>
      this.tell((listener) => listener.overdue?.()),
    );
    this.reminders = new Reminders(this, services.wall, (player) =>
      services.push.tellOfMove(player),
    );
    this.clock = new GameClock(services.wall, journal.state.time);
    this.bots = new BotDriver(services.wall, {
      pauseOf: (seat) => botPause(game, this.state, seat, this.clock.now()),
      awaitSlice: () => this.sliceForBots(),
      takeTurn: (seat, watching) => this.enqueue(() => this.playBot(seat, watching)),
    });
    this.deadline = new Alarm(services.wall, () => this.enqueue(() => this.catchUp()));
    this.retry = new Alarm(services.wall, () => this.enqueue(() => this.commit({ kind: 'probe' })));
  }

  get state(): TableState {
    return this.journal.state;
  }

  get recentFacts(): readonly AddressedFact[] {
    return this.journal.facts.all;
  }

  /** The recent facts that have come since the person in a seat last moved. */
  factsSinceMoveOf(seat: number): readonly AddressedFact[] {
    return this.journal.facts.sinceMoveOf(seat);
  }

  get isSilent(): boolean {
    const { game, status } = this.state;
    return game !== undefined && this.game.clock?.isSilent?.(game, status === 'paused') === true;
  }

  readClock(): ClockReading {
    return { time: this.clock.now(), running: this.clock.running };
  }

  listen(listener: TableListener): void {
    this.listeners.add(listener);
  }

  /**
   * Answers once the input has been committed and published, or refused. It never rejects. The
   * input is made only when its turn comes, from the state as it then is. A person's has their address.
   */
  submit(make: (state: TableState) => TableInput | Answer, address?: string): Promise<Answer> {
    return this.enqueue(async () => {
      const input = make(this.state);
      if ('ok' in input) return input;
      const first = this.journal.answers.to(input);
      if (first) return first;
      if (!this.services.quota.allows(address, 'play'))
        return refuse(tableRefusal('storedTooMuch'));
      if (this.journal.isFull && !ALWAYS_STORED.includes(input.kind))
        return refuse(tableRefusal('tooLong'));
      if (this.journal.isFlooding(input)) return refuse(tableRefusal('flooding'));
      const tooSoon = whyTooSoon(this.game, this.state, input, this.presence);
      if (tooSoon) return refuse(tooSoon);
      this.payer = address ?? this.payer;
      const caughtUp = await this.catchUp();
      return caughtUp.ok ? this.commit(input) : caughtUp;
    });
  }

  /** For a game that was saved while playing, and needs no pause now that it is loaded. */
  playOn(): void {
    this.clock.set(this.state.time, true);
    this.carryOn();
  }

  /** Lets the inputs already queued finish, and takes no more. */
  async close(): Promise<void> {
    await this.enqueue(async () => {
      this.isClosed = true;
      this.deadline.clear();
      this.retry.clear();
      this.bots.stop();
      this.presence.stop();
      this.reminders.stop();
      // The answers to the last inputs must be sent before their sockets close.
      await new Promise(setImmediate);
      this.tell((listener) => listener.closed?.());
      return OK;
    });
  }

  /** A fault in one input is logged and refused. It stops neither this table nor any other. */
  private enqueue(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.queue
      .then(() => (this.isClosed ? refuse(tableRefusal('storeDown')) : work()))
      .catch((error: unknown) => this.failed('fault', error));
    this.queue = answer;
    return answer;
  }

  private failed(code: 'fault' | 'storeDown', error: unknown): Answer {
    this.services.log.error({ err: error, table: this.record.watchId }, code);
    return refuse(tableRefusal(code));
  }

  /** Applies every deadline that has passed, so that no input overtakes one, and awaits the next. */
  private async catchUp(): Promise<Answer> {
    this.deadline.clear();
    try {
      for (let applied = 0; applied < MOST_DEADLINES_AT_ONCE; applied++) {
        if (this.journal.isAtLimit && this.state.status !== 'ended')
          return await this.commit({ kind: 'cutOff' });
        const due = deadlineOf(this.game, this.state);
        if (due === undefined) return OK;
        if (due > this.clock.now()) {
          if (this.clock.running) this.deadline.set(due - this.clock.now());
          return OK;
        }
        const answer = await this.commit({ kind: 'time' });
        if (!answer.ok) return answer;
      }
      throw new Error('A deadline does not pass');
    } catch (error) {
      // The rules would only fail in the same way again, so the table waits for its host.
      await this.commit({ kind: 'halt' });
      return this.failed('fault', error);
    }
  }

  private async commit(input: TableInput): Promise<Answer> {
    const { quota, wall, background } = this.services;
    if (isAutomatic(input) && !quota.allows(this.payer, 'play'))
      return this.commit({ kind: 'halt' });
    const now = this.clock.now();
    const { game, record, state: before } = this;
    const steps = stepsOfTransition({ game, seed: record.seed }, before, input, now);
    const made = await background.inSlices(steps);
    const change = withWaits(game, made, input, wall.now());
    if (change.refusal && isAutomatic(input)) {
      throw new Error(`An automatic ${input.kind} was refused: ${change.refusal.code}`);
    }
    let written: number;
    try {
      written = await this.journal.commit(input, now, change);
    } catch (error) {
      return this.unsaved(now, error);
    }
    if (written) quota.charge(this.payer, written);
    if (this.clock.forgiveSince(now)) this.tell((listener) => listener.stalled?.());
    logProgress(this.services.log, record, before, this.state);
    // A refusal is news only if storing it has shown that the store is back.
    if (!change.refusal || (written && this.storeDown))
      this.publish(now, change.facts, input, before);
    return answerTo(change);
  }

  private unsaved(now: number, error: unknown): Answer {
    if (error instanceof JournalDiverged) this.tell((listener) => listener.diverged?.());
    this.retry.set(RETRY_MS);
    if (this.storeDown) return refuse(tableRefusal('storeDown'));
    this.storeDown = true;
    this.clock.set(now, false);
    this.tell((listener) => listener.storeFailed?.());
    return this.failed('storeDown', error);
  }

  private publish(
    now: number,
    facts: readonly AddressedFact[],
    input: TableInput,
    before: TableState,
  ): void {
    this.storeDown = false;
    this.retry.clear();
    const playing = this.state.status === 'playing';
    if (playing !== this.clock.running) this.clock.set(now, playing);

    this.reminders.review(input.kind === 'command' ? input.seat : undefined);
    this.carryOn();
    this.tell((listener) => listener.committed?.(facts, input, before));
  }

  /** What is saved must be acknowledged, whatever becomes of a listener. */
  private tell(news: (listener: TableListener) => void): void {
    for (const listener of this.listeners) {
      try {
        news(listener);
      } catch (error) {
        this.failed('fault', error);
      }
    }
  }

  private carryOn(): void {
    this.enqueue(() => this.catchUp());
    this.bots.wake(this.state);
    this.presence.review();
  }

  /** A bot that plays beside people at their pace is under the same clock, and asks no more than they do. */
  private sliceForBots(): Promise<void> | undefined {
    const { presence, state, services } = this;
    const isAttended = presence.spectators > 0 || presence.seats().length > 0;
    if (isAttended && state.botPace === 'human') return undefined;
    return services.background.turn(isAttended ? 'watchedBots' : 'bots');
  }

  private async playBot(seat: number, watching: boolean): Promise<Answer> {
    const caughtUp = await this.catchUp();
    const { seats, botPace } = this.state;
    if (!caughtUp.ok || !seats[seat] || !isBotPlaying(seats[seat])) return caughtUp;
    // A change that came in between gets its own time to think.
    if (watching && this.bots.isThinking(seat)) return caughtUp;
    const moveOf = (at: number): unknown => botCommand(this.game, this.state, at, this.clock.now());
    const command = moveOf(seat);
    if (command !== undefined) return this.commit({ kind: 'command', seat, command });
    if (botKeepsWatch(this.game, this.state, seat)) this.bots.watch(seat);

    const deadline = deadlineOf(this.game, this.state);
    const onlyBots = botPace === 'instant' && seats.every(isBotPlaying);
    if (!onlyBots || deadline === undefined) return caughtUp;
    if (seats.some((_, at) => moveOf(at) !== undefined)) return caughtUp;
    this.clock.set(deadline, !this.storeDown);
    return this.catchUp();
  }
}
