import type { ClockReading } from '#shared/table/protocol.ts';

/** Game time as the server has it, kept by a steady local timer and never by the time of day. */
export class ServerClock {
  private best = { time: 0, running: false, at: 0, roundTrip: Number.POSITIVE_INFINITY };

  constructor(private readonly localNow: () => number) {}

  now(): number {
    const { time, running, at } = this.best;
    return time + (running ? this.localNow() - at : 0);
  }

  /** A slow answer says less than a quick one, so it counts only if it shows the last to be wrong. */
  async sync(ask: () => Promise<ClockReading>): Promise<void> {
    const sentAt = this.localNow();
    const reading = await ask();
    const roundTrip = this.localNow() - sentAt;
    const ahead = this.now() - reading.time;
    const agrees = reading.running && this.best.running && ahead >= 0 && ahead <= roundTrip;
    if (agrees && roundTrip > this.best.roundTrip) return;
    this.best = { ...reading, at: sentAt + roundTrip / 2, roundTrip };
  }
}
