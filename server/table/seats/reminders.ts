import { Alarm, type WallClock } from '../engine/clock.ts';
import type { Table } from '../table.ts';
import { awaitedSeats } from './pace.ts';

/** Long enough for a reload. */
export const REMIND_AFTER_MS = 5000;
/** In a game over days, a tab that is open may be on a computer that nobody is at. */
export const REMIND_OPEN_TAB_AFTER_MS = 3 * 60_000;

/** Tells a player who may not have seen it, once, that an untimed game has begun to wait for them. */
export class Reminders {
  /** Those who know of their wait: they have been told, or have moved during it. */
  private knowing: Set<number>;
  private readonly alarm: Alarm;
  private dueAt = Infinity;

  constructor(
    private readonly table: Pick<Table, 'game' | 'state' | 'presence'>,
    private readonly wall: WallClock,
    private readonly tell: (playerHash: string) => void,
  ) {
    // Whoever is awaited as the table loads was told before it left memory.
    this.knowing = new Set(awaitedSeats(table.game, table.state));
    this.alarm = new Alarm(wall, () => this.remind());
  }

  /** To be called after every change, and when anyone leaves. */
  review(mover?: number): void {
    const awaited = awaitedSeats(this.table.game, this.table.state);
    if (awaited.length === 0 && this.knowing.size === 0) return;
    this.knowing = new Set(awaited.filter((seat) => seat === mover || this.knowing.has(seat)));
    const soonest = Math.min(
      ...this.unaware().map((seat) => this.timeToTell(seat, this.wall.now() + REMIND_AFTER_MS)),
    );
    if (soonest >= this.dueAt) return;
    this.dueAt = soonest;
    this.alarm.set(soonest - this.wall.now());
  }

  /** A server that is stopping still tells those who are away. */
  stop(): void {
    if (Number.isFinite(this.dueAt)) this.remind();
    this.alarm.clear();
  }

  private unaware(): number[] {
    return awaitedSeats(this.table.game, this.table.state).filter(
      (seat) => !this.knowing.has(seat),
    );
  }

  private timeToTell(seat: number, ifAway: number): number {
    const { state, presence } = this.table;
    if (!presence.seats().includes(seat)) return ifAway;
    return (state.pace ?? 'live') === 'live'
      ? Infinity
      : presence.awaitedSince(seat) + REMIND_OPEN_TAB_AFTER_MS;
  }

  private remind(): void {
    const now = this.wall.now();
    for (const seat of this.unaware().filter((one) => this.timeToTell(one, now) <= now)) {
      this.knowing.add(seat);
      const playerHash = this.table.state.seats[seat]?.playerHash;
      if (playerHash) this.tell(playerHash);
    }
    this.dueAt = Infinity;
    this.review();
  }
}
