/** A token bucket. Colyseus's own limit disconnects the sender, which would cost them their turn. */
export class TokenBucket {
  private tokens: number;

  constructor(
    private readonly rate: { burst: number; perSecond: number },
    private filledAt: number,
  ) {
    this.tokens = rate.burst;
  }

  take(now: number): boolean {
    const { burst, perSecond } = this.rate;
    this.tokens = Math.min(burst, this.tokens + ((now - this.filledAt) * perSecond) / 1000);
    this.filledAt = now;
    if (this.tokens < 1) return false;
    this.tokens -= 1;
    return true;
  }
}
