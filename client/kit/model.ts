import { computed, untracked } from '@preact/signals';
import { required } from '#shared/lists.ts';
import { Prediction } from './commands/prediction.ts';
import type { ClientTypes, Feed } from './feed.ts';

/**
 * What the server has told this player, with their own unanswered moves on top. A game adds what it
 * derives from that. What a player is in the middle of doing belongs to a feature: see `perModel`.
 */
export class GameModel<Types extends ClientTypes> {
  readonly prediction = new Prediction<Types['board'], Types['fact']>();
  readonly board = computed(() => this.prediction.applyTo(this.serverBoard()));
  readonly log = computed(() => this.feed.log.value);
  /** Nothing for a spectator. A replay that is seen as a seat has one, but does not play. */
  readonly seat = computed(() => this.feed.seat.value?.seat);
  readonly view = computed(() => this.feed.seat.value?.view);

  constructor(readonly feed: Feed<Types>) {}

  protected serverBoard(): Types['board'] {
    return required(this.feed.board.value, 'board');
  }
}

/** Gives a feature state of its own, made at first use and kept for as long as the screen's model. */
export function perModel<Model extends object, State>(
  make: (model: Model) => State,
): (model: Model) => State {
  const made = new WeakMap<Model, State>();
  return (model) => {
    const state = made.get(model) ?? untracked(() => make(model));
    made.set(model, state);
    return state;
  };
}
