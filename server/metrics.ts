import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Alarm, type WallClock } from './table/engine/clock.ts';
import type { Store } from './table/journal/store.ts';

const LAG_SAMPLE_MS = 20;
const LAG_WINDOW_MS = 60_000;
const COMMIT_BUCKETS = [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1];

/** One node's totals. None says anything of a single table or player. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];
  private readonly delays = monitorEventLoopDelay({ resolution: LAG_SAMPLE_MS });
  private readonly lagWindow: Alarm;
  private lastWindowsLag = 0;

  readonly commands = new Counter({
    name: 'virus_lab_commands_total',
    help: 'Commands received from players',
    registers: this.registers,
  });
  readonly refusals = new Counter({
    name: 'virus_lab_refusals_total',
    help: 'Commands, requests and lines of chat that a room refused',
    labelNames: ['code'],
    registers: this.registers,
  });
  private readonly commits = new Histogram({
    name: 'virus_lab_commit_seconds',
    help: 'Time to write an input to the journal',
    buckets: COMMIT_BUCKETS,
    registers: this.registers,
  });

  constructor(wall: WallClock, counts: { tables(): number; connections(): number }) {
    this.delays.enable();
    this.lagWindow = new Alarm(wall, () => this.nextLagWindow());
    this.lagWindow.set(LAG_WINDOW_MS);
    this.gauge('tables', 'Tables in memory', counts.tables);
    this.gauge('connections', 'Players and spectators connected', counts.connections);
    this.gauge('event_loop_lag_seconds', '99th percentile in this minute or the last', () =>
      Math.max(this.lag(), this.lastWindowsLag),
    );
    this.gauge('memory_bytes', 'Resident memory of the process', () => process.memoryUsage.rss());
  }

  timing(store: Store): Store {
    const append: Store['append'] = async (...terms) => {
      const began = performance.now();
      const bytes = await store.append(...terms);
      this.commits.observe((performance.now() - began) / 1000);
      return bytes;
    };
    return { ...store, append };
  }

  close(): void {
    this.delays.disable();
    this.lagWindow.clear();
  }

  private nextLagWindow(): void {
    this.lastWindowsLag = this.lag();
    this.delays.reset();
    this.lagWindow.set(LAG_WINDOW_MS);
  }

  private lag(): number {
    // Each sample includes the wait between two samples.
    const milliseconds = this.delays.percentile(99) / 1e6 - LAG_SAMPLE_MS;
    return Math.max(0, milliseconds) / 1000;
  }

  private gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `virus_lab_${name}`,
      help,
      registers: this.registers,
      collect() {
        this.set(read());
      },
    });
  }
}
