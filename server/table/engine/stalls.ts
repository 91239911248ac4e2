const PULSE_MS = 50;
/** A gap this long between two pulses is a stall. Players' lines vary by as much. */
export const STALL_MS = 150;

/** Adds up the time in which the process could not answer anyone, which no game's clock counts. */
export class StallWatch {
  private total = 0;
  private lastPulse: number | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly now: () => number) {}

  /** Whatever runs first after a stall finds it, be that a deadline or a command that was kept waiting. */
  totalMs(): number {
    const now = this.now();
    if (this.lastPulse === undefined) setInterval(() => this.totalMs(), PULSE_MS).unref();
    const gap = now - (this.lastPulse ?? now);
    this.lastPulse = now;
    if (gap < STALL_MS) return this.total;
    this.total += gap;
    for (const listener of this.listeners) setImmediate(listener);
    return this.total;
  }

  /** Gives the undoing. */
  onStall(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
