import { computed, effect, signal } from '@preact/signals';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { SLIP_MS } from '#client/kit/controls/second-taps.ts';
import { perModel } from '#client/kit/model.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Outcome } from '#shared/games/virus/combat/outcomes.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { PoolFigure } from '#shared/games/virus/vocabulary.ts';
import type { Model } from '../model.ts';
import type { Intent } from './intent.ts';

/** What the player is in the middle of choosing on the map. */
class Selection {
  readonly intent: UnsentChoice<Intent>;
  /** The intent is so new that a second tap on it would be a double click, not a decision. */
  readonly justArmed = signal(false);
  /** The outcome to be spent with the next move, in place of a counter-attack (V-42). */
  readonly fleeingWith: UnsentChoice<Outcome | undefined>;
  /** What a tap on the map will place, while a prompt asks for a creature. */
  readonly placing: UnsentChoice<PoolFigure | 'move' | undefined>;
  readonly inspected = signal<Cell | undefined>(undefined);
  /** Where the keyboard is on the map. */
  readonly cursor = signal<Cell | undefined>(undefined);
  /** The next tap on the map is a ping, whatever else it would have been. */
  readonly pinging = signal(false);

  /** Half-made choices are dropped when this changes. */
  private readonly moment = computed(() => {
    const { board, hero, round, prompt, boss } = this.model;
    const { turn, phase } = board.value;
    return [
      turn,
      phase,
      hero.value?.cell,
      boss.value?.cell,
      round.value?.id,
      prompt.value?.id,
    ].join();
  });

  constructor(private readonly model: Model) {
    const unsent = <Choice>(name: string, initial: Choice): UnsentChoice<Choice> =>
      new UnsentChoice(model.feed, name, () => this.moment.value, initial);
    this.intent = unsent<Intent>('intent', { kind: 'none' });
    this.fleeingWith = unsent<Outcome | undefined>('fleeing', undefined);
    this.placing = unsent<PoolFigure | 'move' | undefined>('placing', undefined);
  }

  run(): Stop {
    const { board } = this.model;
    const isCellTaken = computed(() => {
      const intent = this.intent.value;
      return intent.kind === 'explore' && intent.to in board.value.rooms;
    });
    return stopAll(
      this.moment.subscribe(() => {
        this.pinging.value = false;
        this.cursor.value = undefined;
      }),
      effect(() => {
        this.justArmed.value = ['explore', 'step', 'walk', 'leave'].includes(
          this.intent.value.kind,
        );
        const settling = setTimeout(() => {
          this.justArmed.value = false;
        }, SLIP_MS);
        return () => clearTimeout(settling);
      }),
      isCellTaken.subscribe((isTaken) => {
        if (isTaken) this.intent.value = { kind: 'none' };
      }),
    );
  }

  cancel(): void {
    this.intent.value = { kind: 'none' };
    this.fleeingWith.value = undefined;
    this.pinging.value = false;
    this.cursor.value = undefined;
  }
}

export const selectionOf = perModel((model: Model) => new Selection(model));
