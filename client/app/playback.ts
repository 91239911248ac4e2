import { batch, signal } from '@preact/signals';
import { applyPatches, enablePatches } from 'immer';
import { required } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';
import type { Replay } from '#shared/table/replay.ts';
import type { TableView } from '#shared/table/state.ts';
import { Feed, LOG_LENGTH } from './feed.ts';

enablePatches();

/** Nobody wants to sit through the players' thinking, or to miss what a bot did in no time. */
const STEP_MS = { least: 250, most: 1200 };

function tableOf({ game, seats }: Replay): TableView {
  const present = { ready: true, standIn: false, connected: true, dropped: false, dropPauses: 0 };
  return {
    game,
    watchId: '',
    status: 'ended',
    options: '{}',
    seatLimit: seats.length,
    host: 0,
    seats: seats.map((seat) => ({ ...seat, ...present })),
    access: { listed: false, locked: true, spectatorLimit: 0 },
    watching: 0,
    silent: false,
    storeDown: false,
    startsWhenReady: false,
  };
}

/** A finished game, played again as a spectator saw it. */
export class Playback extends Feed {
  readonly chat = undefined;
  readonly position = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly last: number;
  private readonly steps: { time: number; board: unknown; facts: unknown[] }[];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tableId: string, replay: Replay, boardOf: (state: unknown) => unknown) {
    super(tableId, 'replay');
    let table: { game?: unknown } = {};
    this.steps = replay.steps.map(({ time, patches, facts }) => {
      table = applyPatches(table, patches);
      return { time, board: boardOf(table.game), facts: factsFor(facts, undefined) };
    });
    this.last = this.steps.length - 1;
    this.table.value = tableOf(replay);
    this.seek(0);
  }

  gameTime(): number {
    return this.stepAt(this.position.peek()).time;
  }

  async request(): Promise<boolean> {
    return false;
  }

  async command(): Promise<boolean> {
    return false;
  }

  seek(wanted: number): void {
    const position = Math.min(Math.max(wanted, 0), this.last);
    const { board, facts } = this.stepAt(position);
    const past = this.steps.slice(0, position + 1).flatMap((step) => step.facts);
    batch(() => {
      this.news.value = position === this.position.peek() + 1 ? facts : [];
      this.position.value = position;
      this.board.value = board;
      this.log.value = past.slice(-LOG_LENGTH);
    });
    this.setPlaying(this.playing.peek() && position < this.last);
  }

  setPlaying(playing: boolean): void {
    clearTimeout(this.timer);
    this.playing.value = playing;
    if (!playing) return;
    const next = this.position.peek() < this.last ? this.position.peek() + 1 : 0;
    const gap = this.stepAt(next).time - this.gameTime();
    const wait = Math.min(Math.max(gap, STEP_MS.least), STEP_MS.most) / this.speed.peek();
    this.timer = setTimeout(() => this.seek(next), wait);
  }

  private stepAt(position: number): Playback['steps'][number] {
    return required(this.steps[position], 'step of the replay');
  }
}
