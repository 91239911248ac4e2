/** Requests that one connection may send in a burst, and on average each second. */
const BURST = 60;
const PER_SECOND = 20;

/** A token bucket. Colyseus's own limit disconnects the sender, which would cost them their turn. */
export class Allowance {
  private tokens = BURST;

  constructor(private filledAt: number) {}

  take(now: number): boolean {
    this.tokens = Math.min(BURST, this.tokens + ((now - this.filledAt) * PER_SECOND) / 1000);
    this.filledAt = now;
    if (this.tokens < 1) return false;
    this.tokens -= 1;
    return true;
  }
}
