import { computed } from '@preact/signals';
import type { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import type { Figure } from '#shared/games/zombie-plague/board.ts';
import { actingHuman } from '#shared/games/zombie-plague/figures.ts';
import { choiceOfMoment } from '../controls/moment.ts';
import type { Model } from '../model.ts';
import { routesFor, withHumansAside } from './routes.ts';

/** The figure that this player's taps now steer, and where it can go. */
class Steering {
  readonly chosenZombie: UnsentChoice<string | undefined>;
  readonly figure = computed((): Figure | undefined => {
    const board = this.model.board.value;
    if (!this.model.isMoving.value) return undefined;
    const ready = Object.values(board.zombies).filter(({ points }) => points > 0);
    const wanted = this.chosenZombie.value ?? board.acting;
    const chosen = ready.length === 1 ? ready[0] : ready.find(({ id }) => id === wanted);
    return actingHuman(board) ?? chosen;
  });
  readonly routes = computed(() => routesFor(this.model.board.value, this.figure.value));
  /** As if the other humans had moved on. */
  readonly laterRoutes = computed(() =>
    routesFor(withHumansAside(this.model.board.value), this.figure.value),
  );

  constructor(private readonly model: Model) {
    this.chosenZombie = choiceOfMoment(model, 'zombie');
  }
}

export const steeringOf = perModel((model: Model) => new Steering(model));
