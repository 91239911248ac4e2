import { Alarm, type WallClock } from '../engine/clock.ts';
import type { Table } from '../table.ts';
import { awaitedSeats } from './pace.ts';

/** Long enough for a reload. */
export const REMIND_AFTER_MS = 5000;

/** Tells a player who is not at the table, once, that an untimed game has begun to wait for them. */
export class Reminders {
  /** Those who know of their wait: they have been told, or have moved during it. */
  private knowing: Set<number>;
  private readonly alarm: Alarm;
  private isSet = false;

  constructor(
    private readonly table: Pick<Table, 'game' | 'state' | 'presence'>,
    wall: WallClock,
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
    if (this.isSet || this.unaware().length === 0) return;
    this.isSet = true;
    this.alarm.set(REMIND_AFTER_MS);
  }

  /** A server that is stopping still sends what was due. */
  stop(): void {
    this.alarm.clear();
    if (this.isSet) this.remind();
  }

  private unaware(): number[] {
    const { game, state, presence } = this.table;
    const present = presence.seats();
    return awaitedSeats(game, state).filter(
      (seat) => !present.includes(seat) && !this.knowing.has(seat),
    );
  }

  private remind(): void {
    this.isSet = false;
    for (const seat of this.unaware()) {
      this.knowing.add(seat);
      const playerHash = this.table.state.seats[seat]?.playerHash;
      if (playerHash) this.tell(playerHash);
    }
  }
}
