import { OVERDUE_MINUTES } from '#shared/table/waiting.ts';
import type { Cancel, WallClock } from '../engine/clock.ts';

interface Wait {
  cancel: Cancel;
  isOverdue: boolean;
}

/**
 * Times the players, by their token hashes, whom an untimed game waits for. An open tab does not
 * mean that anyone is at it. Nothing of this is stored, so a loaded table gives everyone time anew.
 */
export class OverdueTimers {
  private readonly waits = new Map<string, Wait>();

  constructor(
    private readonly wall: WallClock,
    private readonly onOverdue: () => void,
  ) {}

  isOverdue(tokenHash = ''): boolean {
    return this.waits.get(tokenHash)?.isOverdue === true;
  }

  /** Those who were waited for already keep the time that they have used. */
  waitFor(players: readonly string[]): void {
    for (const player of this.waits.keys()) if (!players.includes(player)) this.forget(player);
    for (const player of players) if (!this.waits.has(player)) this.begin(player);
  }

  forget(tokenHash = ''): void {
    this.waits.get(tokenHash)?.cancel();
    this.waits.delete(tokenHash);
  }

  private begin(tokenHash: string): void {
    const cancel = this.wall.after(OVERDUE_MINUTES * 60_000, () => {
      this.waits.set(tokenHash, { cancel, isOverdue: true });
      this.onOverdue();
    });
    this.waits.set(tokenHash, { cancel, isOverdue: false });
  }
}
