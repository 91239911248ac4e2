import { batch, computed, signal } from '@preact/signals';
import { dismissToast, warn } from '#client/kit/controls/toasts.tsx';
import { Feed, LOG_LENGTH } from '#client/kit/feed.ts';
import { count, required } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';
import type { Replay } from '#shared/table/replay.ts';
import { type Moment, momentsOf } from '#shared/table/replay-reader.ts';
import type { TableView } from '#shared/table/state.ts';
import type { GameReplay, Landmark, Viewpoint } from '../game-client.ts';
import { type Handover, handoversOf } from './handovers.ts';
import { replayWords } from './words.ts';

/** Nobody wants to sit through the players' thinking, or to miss what a bot did in no time. */
const STEP_MS = { least: 250, most: 1200, forEachFact: 200, longest: 5000 };

/** The table after these handovers. */
function tableOf({ game, seats }: Replay, handovers: readonly Handover[]): TableView {
  const present = { ready: true, connected: true, dropped: false, dropPauses: 0 };
  return {
    game,
    watchId: '',
    status: 'ended',
    options: '{}',
    seatLimit: seats.length,
    opponents: 0,
    opponentsAtStart: 0,
    untimed: false,
    repeatable: false,
    host: 0,
    seats: seats.map((held, seat) => {
      const standIn = handovers.findLast((one) => one.seat === seat)?.bot === true;
      return { ...held, ...present, bot: held.bot || standIn, standIn };
    }),
    access: { listed: false, locked: true, spectatorLimit: 0 },
    watching: 0,
    silent: false,
    storeDown: false,
    startsWhenReady: false,
  };
}

/** A finished game, played again. */
export class Playback extends Feed {
  readonly chat = undefined;
  readonly position = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly viewpoint = signal<Viewpoint>('public');
  readonly moments: readonly Moment[];
  readonly landmarks: readonly (Landmark & { position: number })[];
  readonly last: number;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly replay: Replay,
    readonly game: GameReplay,
  ) {
    super('', 'replay');
    this.moments = momentsOf(replay, game.migrations);
    this.last = this.moments.length - 1;
    const nameOf = (seat: number): string => replay.seats[seat]?.name ?? '';
    const ofGame = this.moments.flatMap(({ facts }, position) =>
      factsFor(facts, undefined).flatMap((fact) => {
        const landmark = game.landmarkOf(fact, nameOf);
        return landmark ? { ...landmark, position } : [];
      }),
    );
    const handovers = handoversOf(replay);
    const passed = computed(() => count(handovers, (one) => one.position <= this.position.value));
    passed.subscribe((number) => {
      this.table.value = tableOf(replay, handovers.slice(0, number));
    });
    const ofTable = handovers.map(({ position, seat, bot }) => ({
      position,
      text: replayWords[bot ? 'botTakesOver' : 'playerTakesBack'](nameOf(seat)),
    }));
    this.landmarks = [...ofGame, ...ofTable].sort((one, other) => one.position - other.position);
    this.seek(0);
  }

  gameTime(): number {
    return this.momentAt(this.position.peek()).time;
  }

  async request(): Promise<boolean> {
    return false;
  }

  async command(): Promise<boolean> {
    warn(replayWords.onlyWatching);
    return false;
  }

  seeAs(viewpoint: Viewpoint): void {
    this.viewpoint.value = viewpoint;
    this.seek(this.position.peek());
  }

  seek(wanted: number): void {
    const [position, viewpoint] = [Math.min(Math.max(wanted, 0), this.last), this.viewpoint.peek()];
    const seat = typeof viewpoint === 'number' ? viewpoint : undefined;
    const known = ({ facts }: Moment): unknown[] =>
      viewpoint === 'secrets' ? facts.map(({ fact }) => fact) : factsFor(facts, seat);
    const moment = this.momentAt(position);
    const { board, view } = this.game.seenAs(moment.state, viewpoint);
    batch(() => {
      // What it tells of has not happened yet.
      if (position < this.position.peek()) dismissToast();
      this.news.value = position === this.position.peek() + 1 ? known(moment) : [];
      this.position.value = position;
      this.board.value = board;
      this.seat.value = seat === undefined ? undefined : { seat, view };
      this.log.value = this.moments
        .slice(0, position + 1)
        .flatMap(known)
        .slice(-LOG_LENGTH);
    });
    this.setPlaying(this.playing.peek() && position < this.last);
  }

  setPlaying(playing: boolean): void {
    clearTimeout(this.timer);
    this.playing.value = playing;
    if (!playing) return;
    const position = this.position.peek();
    const next = position < this.last ? position + 1 : 0;
    const gap = Math.min(
      Math.max(this.momentAt(next).time - this.gameTime(), STEP_MS.least),
      STEP_MS.most,
    );
    const shown = Math.min(
      this.momentAt(position).facts.length * STEP_MS.forEachFact,
      STEP_MS.longest,
    );
    this.timer = setTimeout(() => this.seek(next), Math.max(gap, shown) / this.speed.peek());
  }

  private momentAt(position: number): Moment {
    return required(this.moments[position], 'moment of the replay');
  }
}
