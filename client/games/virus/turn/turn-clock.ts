import { computed, signal } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Model } from '../model.ts';

const TICK_MS = 100;

class TurnClock {
  /** Game time, moving in whole seconds of the turn's clock, so that little is drawn again. */
  readonly now = signal(0);

  constructor(private readonly model: Model) {}

  run(): Stop {
    const timer = setInterval(() => this.tick(), TICK_MS);
    const phase = computed(() => this.model.board.value.phase);
    return stopAll(
      phase.subscribe(() => this.tick()),
      () => clearInterval(timer),
    );
  }

  private tick(): void {
    const { clockStartsAt } = this.model.board.peek();
    const seconds = Math.floor((this.model.feed.gameTime() - clockStartsAt) / 1000);
    this.now.value = clockStartsAt + seconds * 1000;
  }
}

export const turnClockOf = perModel((model: Model) => new TurnClock(model));
