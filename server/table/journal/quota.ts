import { LIMITS } from '#server/limits.ts';
import type { WallClock } from '../engine/clock.ts';

const DAY_MS = 86_400_000;
/** What a row takes on the disk beside its content: its key, its numbers and its place in an index. */
const ROW_BYTES = 120;

/** What a new lobby of Virus was measured to take in SQLite, rounded up. */
const NEW_TABLE_BYTES = 4000;

/** What each address has stored since midnight UTC. */
export class StorageQuota {
  private day = 0;
  private readonly bytes = new Map<string, number>();

  constructor(private readonly settings: { wall: WallClock; rateLimit: boolean }) {}

  allows(address: string | undefined, what: keyof typeof LIMITS.bytesADay): boolean {
    return address === undefined || (this.today().get(address) ?? 0) < LIMITS.bytesADay[what];
  }

  /** Counts one row with so many bytes of content. */
  charge(address: string | undefined, bytes: number): void {
    if (address === undefined || !this.settings.rateLimit) return;
    const today = this.today();
    today.set(address, (today.get(address) ?? 0) + bytes + ROW_BYTES);
  }

  chargeForTable(address: string): void {
    this.charge(address, NEW_TABLE_BYTES);
  }

  private today(): Map<string, number> {
    const day = Math.floor(this.settings.wall.now() / DAY_MS);
    if (day !== this.day) this.bytes.clear();
    this.day = day;
    return this.bytes;
  }
}
