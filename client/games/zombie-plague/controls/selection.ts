import { batch, computed, signal } from '@preact/signals';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { playheadOf } from '../effects/playhead.ts';
import type { Model } from '../model.ts';
import type { Plan, Spot } from '../plans/plan.ts';
import { plansFor } from '../plans/plans-for.ts';
import { steeringOf } from '../plans/steering.ts';
import { choiceOfMoment, momentOf } from './moment.ts';

/** What the player has opened in place of the advice. */
export type Drawer = { kind: 'hand' | 'trade'; human: string } | { kind: 'endTurn' };

/** A walk that took more than a turn, and what was to be done at its end. */
interface Unfinished {
  spot: Spot;
  round: number;
  deed?: string;
}

/** What the player is in the middle of choosing. */
class Selection {
  /** What was tapped, and which of the plans for it is picked. */
  readonly picked: UnsentChoice<{ spot: Spot; choice: number } | undefined>;
  private readonly spot = computed(() => this.picked.value?.spot);
  readonly plans = computed(() => this.plansAt(this.spot.value));
  readonly plan = computed(
    (): Plan | undefined => this.plans.value[this.picked.value?.choice ?? 0],
  );
  /** What the mouse is over, or what a finger or the keyboard last asked about. */
  readonly inspected = signal<Spot | undefined>(undefined);
  readonly preview = computed(() => this.plan.value ?? this.plansAt(this.inspected.value)[0]);
  /** Where the keyboard is on the map. */
  readonly cursor = signal<Spot | undefined>(undefined);
  /** The next tap on the map is a ping, whatever else it would have been. */
  readonly pinging = signal(false);
  readonly drawer: UnsentChoice<Drawer | undefined>;
  /** By human. Each is offered again in its next turn. */
  readonly unfinished: UnsentChoice<Record<string, Unfinished | undefined>>;

  constructor(private readonly model: Model) {
    this.picked = choiceOfMoment(model, 'plan');
    this.drawer = choiceOfMoment(model, 'drawer');
    this.unfinished = new UnsentChoice(model.feed, 'walks', () => '', {});
  }

  run(): Stop {
    const { board, isMoving } = this.model;
    return computed(() => `${momentOf(board.value)} ${isMoving.value}`).subscribe(() => {
      this.cursor.value = undefined;
      this.inspected.value = undefined;
      this.resumeWalk();
    });
  }

  setUnfinished(human: string, walk: Unfinished | undefined): void {
    this.unfinished.value = { ...this.unfinished.peek(), [human]: walk };
  }

  /** A plan is for the board as it stands, so the picture catches up with that. */
  select(spot: Spot, choice = 0): void {
    batch(() => {
      playheadOf(this.model).skip();
      this.drawer.value = undefined;
      this.picked.value = { spot, choice };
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
      this.picked.value = undefined;
      this.drawer.value = drawer;
    });
  }

  cancel(): void {
    batch(() => {
      for (const choice of [
        this.picked,
        this.drawer,
        this.cursor,
        steeringOf(this.model).chosenZombie,
      ])
        choice.value = undefined;
      this.inspected.value = undefined;
      this.pinging.value = false;
    });
  }

  private plansAt(spot: Spot | undefined): Plan[] {
    const plans = spot === undefined ? [] : plansFor(this.model, spot);
    return typeof plans === 'string' ? [] : plans;
  }

  private resumeWalk(): void {
    const { acting = '', round } = this.model.board.peek();
    const walk = this.unfinished.peek()[acting];
    if (!walk || walk.round === round || !this.model.isMoving.peek()) return;
    this.setUnfinished(acting, undefined);
    // A tap there may mean something else by now: a team-mate may have built the barricade.
    const choice = this.plansAt(walk.spot).findIndex(
      (plan) => plan.kind === 'walk' && plan.deed?.type === walk.deed,
    );
    if (choice >= 0) this.picked.value = { spot: walk.spot, choice };
  }
}

export const selectionOf = perModel((model: Model) => new Selection(model));
