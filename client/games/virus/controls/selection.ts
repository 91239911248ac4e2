import { computed, effect, signal } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Outcome } from '#shared/games/virus/combat/outcomes.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { PoolFigure } from '#shared/games/virus/vocabulary.ts';
import type { Model } from '../model.ts';
import type { Intent } from './intent.ts';

const DOUBLE_CLICK_MS = 300;

/** What the player is in the middle of choosing on the map. */
class Selection {
  readonly intent = signal<Intent>({ kind: 'none' });
  /** The intent is so new that a second tap on it would be a double click, not a decision. */
  readonly justArmed = signal(false);
  /** The outcome to be spent with the next move, in place of a counter-attack (V-42). */
  readonly fleeingWith = signal<Outcome | undefined>(undefined);
  /** What a tap on the map will place, while a prompt asks for a creature. */
  readonly placing = signal<PoolFigure | 'move' | undefined>(undefined);
  readonly inspected = signal<Cell | undefined>(undefined);
  /** Where the keyboard is on the map. */
  readonly cursor = signal<Cell | undefined>(undefined);
  /** The next tap on the map is a ping, whatever else it would have been. */
  readonly pinging = signal(false);

  constructor(private readonly model: Model) {}

  /** Drops half-made choices when their moment passes. */
  run(): Stop {
    const { board, hero, round, prompt } = this.model;
    const moment = computed(() =>
      [board.value.phase, hero.value?.cell, round.value?.id, prompt.value?.id].join(),
    );
    const isCellTaken = computed(() => {
      const intent = this.intent.value;
      return intent.kind === 'explore' && intent.to in board.value.rooms;
    });
    return stopAll(
      moment.subscribe(() => {
        this.cancel();
        this.placing.value = undefined;
      }),
      effect(() => {
        this.justArmed.value = ['explore', 'step', 'walk', 'leave'].includes(
          this.intent.value.kind,
        );
        const settling = setTimeout(() => {
          this.justArmed.value = false;
        }, DOUBLE_CLICK_MS);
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
