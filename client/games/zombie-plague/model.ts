import { batch, computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Feed } from '#client/app/feed.ts';
import { refusalText } from '#client/app/refusals.ts';
import { warn } from '#client/app/toasts.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import { required } from '#shared/lists.ts';
import type { Board, Figure } from '#shared/zombie-plague/board.ts';
import { type Command, stageOf } from '#shared/zombie-plague/commands.ts';
import type { Fact } from '#shared/zombie-plague/facts.ts';
import { actingHuman } from '#shared/zombie-plague/figures.ts';
import { judge } from '#shared/zombie-plague/legality/judge.ts';
import { type SeatView, withFaces } from '#shared/zombie-plague/views.ts';
import { castOf } from './cast.ts';
import type { Plan, Spot } from './plans/plan.ts';
import { plansFor } from './plans/plans-for.ts';
import { routesFor, withHumansAside } from './plans/routes.ts';
import { momentOf, Prediction } from './prediction.ts';
import { Show } from './show/show.ts';

/** What the player has opened in place of the advice. */
export type Drawer = { kind: 'hand' | 'trade'; human: string };

/** The game as this player sees it, and what they are in the middle of doing. */
export class Model {
  /** Nothing for a spectator. A replay seen as a seat has one, but does not play. */
  readonly seat = computed(() => this.feed.seat.value?.seat);
  private readonly faces = computed(
    () => (this.feed.seat.value?.view as SeatView | undefined)?.faces ?? {},
  );
  private readonly prediction = new Prediction();
  readonly isBehind = this.prediction.isBehind;
  readonly board = computed(() =>
    this.prediction.applyTo(withFaces(this.feed.board.value as Board, this.faces.value)),
  );
  readonly log = computed(() => this.feed.log.value as Fact[]);
  readonly cast = computed(() =>
    castOf({
      board: this.board.value,
      seats: this.feed.table.value?.seats ?? [],
      facts: this.log.value,
      faces: this.faces.value,
    }),
  );
  readonly show = new Show(this.board);

  /** The seat for which buttons are offered. */
  readonly player = computed(() => (this.feed.stance === 'playing' ? this.seat.value : undefined));
  readonly isMoving = computed(() => {
    const { mover, prompt } = this.board.value;
    return mover !== undefined && mover === this.player.value && !prompt;
  });
  readonly prompt = computed(() => {
    const { prompt } = this.board.value;
    return prompt?.seat === this.player.value ? prompt : undefined;
  });
  readonly chosenZombie = signal<string | undefined>(undefined);
  /** The figure that this player's taps now steer. */
  readonly figure = computed((): Figure | undefined => {
    const board = this.board.value;
    if (!this.isMoving.value) return undefined;
    const ready = Object.values(board.zombies).filter(({ points }) => points > 0);
    const wanted = this.chosenZombie.value ?? board.acting;
    const chosen = ready.length === 1 ? ready[0] : ready.find(({ id }) => id === wanted);
    return actingHuman(board) ?? chosen;
  });
  readonly routes = computed(() => routesFor(this.board.value, this.figure.value));
  /** As if the other humans had moved on. */
  readonly laterRoutes = computed(() =>
    routesFor(withHumansAside(this.board.value), this.figure.value),
  );

  /** What was tapped, and which of the plans for it is picked. */
  readonly selection = signal<{ spot: Spot; choice: number } | undefined>(undefined);
  private readonly spot = computed(() => this.selection.value?.spot);
  readonly plans = computed(() => this.plansAt(this.spot.value));
  readonly plan = computed(
    (): Plan | undefined => this.plans.value[this.selection.value?.choice ?? 0],
  );
  /** What the mouse is over, or what a finger or the keyboard last asked about. */
  readonly inspected = signal<Spot | undefined>(undefined);
  readonly preview = computed(() => this.plan.value ?? this.plansAt(this.inspected.value)[0]);
  /** Where the keyboard is on the map. */
  readonly cursor = signal<Spot | undefined>(undefined);
  readonly drawer = signal<Drawer | undefined>(undefined);
  readonly refused = signal<{ spot?: Spot }>({});
  /** By human, an errand that took more than a turn. It is offered again in the next. */
  readonly unfinished = new Map<string, { spot: Spot; round: number }>();
  /** Several commands that are on their way, and that nothing may come between. */
  private errand: Promise<void> | undefined;

  constructor(readonly feed: Feed) {}

  /** Drops half-made choices when their moment passes. Returns the undoing. */
  run(): () => void {
    const moment = computed(() => momentOf(this.board.value));
    const stops = [
      this.show.follow(this.feed, (fact) => this.prediction.hasShown(fact)),
      moment.subscribe(() => {
        this.cancel();
        this.resumeErrand();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** A plan is for the board as it stands, so the picture catches up with that. */
  select(spot: Spot, choice = 0): void {
    batch(() => {
      this.show.timeline.skip();
      this.drawer.value = undefined;
      this.selection.value = { spot, choice };
    });
  }

  /** Puts the keyboard's cursor somewhere. */
  point(spot: Spot): void {
    batch(() => {
      this.cursor.value = spot;
      this.inspected.value = spot;
    });
  }

  open(drawer: Drawer): void {
    batch(() => {
      this.selection.value = undefined;
      this.drawer.value = drawer;
    });
  }

  cancel(): void {
    batch(() => {
      for (const choice of [this.selection, this.drawer, this.cursor, this.chosenZombie])
        choice.value = undefined;
      this.inspected.value = undefined;
    });
  }

  /** Says no without asking the server. */
  refuse(reason: string, spot?: Spot): void {
    warn(reason);
    this.refused.value = { spot };
  }

  /** Why the server would refuse a command now, by the same rules that it uses. */
  whyNot(command: Command): string | undefined {
    const seat = this.player.value;
    if (seat === undefined) return words.screen.watching;
    const verdict = judge(this.board.value, seat, command);
    return verdict && refusalText(verdict);
  }

  /** One after another, for as long as they are accepted. All belong to the turn that is shown. */
  async send(...commands: Command[]): Promise<boolean> {
    const board = this.board.peek();
    if (commands.some(({ type }) => type !== 'endTurn')) this.unfinished.delete(board.acting ?? '');
    this.cancel();
    this.show.timeline.skip();
    this.show.putReportAway();
    // An undo that came between a walk and its deed would have the deed done in the wrong place.
    while (this.errand) await this.errand;
    const sending = this.sendEach(stageOf(board), commands);
    if (commands.length > 1)
      this.errand = sending.then(() => {
        this.errand = undefined;
      });
    return sending;
  }

  /** The props of a button that sends a command. */
  offer(command: Command): { whyNot: string | undefined; onClick(): void } {
    return { whyNot: this.whyNot(command), onClick: () => this.send(command) };
  }

  private async sendEach(stage: string, commands: Command[]): Promise<boolean> {
    for (const command of commands) {
      const answered = this.feed.command(stage, command);
      this.predict(answered, command);
      if (await answered) continue;
      this.show.timeline.skip();
      this.refused.value = {};
      return false;
    }
    return true;
  }

  private predict(answered: Promise<boolean>, command: Command): void {
    batch(() => {
      const moved = this.prediction.show(
        answered,
        this.board.peek(),
        this.player.peek() ?? -1,
        command,
      );
      if (moved) this.show.animate([moved]);
    });
  }

  private plansAt(spot: Spot | undefined): Plan[] {
    const plans = spot === undefined ? [] : plansFor(this, spot);
    return typeof plans === 'string' ? [] : plans;
  }

  private resumeErrand(): void {
    const { acting = '', round } = this.board.peek();
    const errand = this.unfinished.get(acting);
    if (!errand || errand.round === round) return;
    this.unfinished.delete(acting);
    this.selection.value = { spot: errand.spot, choice: 0 };
  }
}

export const ModelContext = createContext<Model | undefined>(undefined);

export function useModel(): Model {
  return required(useContext(ModelContext), 'model');
}
