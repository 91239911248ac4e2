import { computed, signal } from '@preact/signals';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import type { Action } from '#shared/games/necro-virus/commands.ts';
import { survivorsOf } from '#shared/games/necro-virus/figures.ts';
import type { Model } from '../model.ts';
import type { Plan } from './plans.ts';
import { plansFor } from './plans.ts';

interface Draft {
  survivor?: string;
  tile?: number;
  /** A hint's action, which is offered first. */
  first?: Action;
}

function isAlike({ action }: Plan, wanted: Action | undefined): boolean {
  const gist = (one: Action): string =>
    JSON.stringify(one, [
      'type',
      'weapon',
      'mounted',
      'aim',
      'target',
      'sneak',
      'distractors',
      ...(one.type === 'drive' ? ['path'] : []),
    ]);
  return wanted !== undefined && gist(action) === gist(wanted);
}

/** The Survivor that is being played, and the tile that it is pointed at. */
class Selection {
  private readonly draft: UnsentChoice<Draft>;
  readonly inspected = signal<number | undefined>(undefined);
  readonly tile = computed(() => this.draft.value.tile);

  /** One that has nothing left to do gives way to the next. */
  readonly survivor = computed(() => {
    const [board, seat] = [this.model.board.value, this.model.player.value];
    if (!this.model.isMoving.value || seat === undefined) return undefined;
    const waiting = survivorsOf(board, seat).filter(({ done }) => !done);
    const acting = waiting.find(({ id }) => id === board.activation?.survivor);
    const isSpent = acting?.points === 0 && board.activation?.driving === 0;
    return (
      waiting.find(({ id }) => id === this.draft.value.survivor) ??
      (isSpent ? undefined : acting) ??
      waiting.find(({ points }) => points > 0) ??
      acting
    );
  });

  /** The first is the one that the map shows, and that a second tap carries out. */
  readonly plans = computed(() => {
    const [survivor, { tile, first }] = [this.survivor.value, this.draft.value];
    const plans =
      survivor && tile !== undefined ? plansFor(this.model.board.value, survivor, tile) : [];
    return plans.sort((one, other) => Number(isAlike(other, first)) - Number(isAlike(one, first)));
  });

  readonly preview = computed(() => {
    const [survivor, hovered] = [this.survivor.value, this.inspected.value];
    const plans =
      survivor && this.tile.value === undefined && hovered !== undefined
        ? plansFor(this.model.board.value, survivor, hovered)
        : this.plans.value;
    return plans.find(({ whyNot }) => !whyNot);
  });

  constructor(private readonly model: Model) {
    this.draft = new UnsentChoice<Draft>(model.feed, 'plan', () => model.board.value.moves, {});
  }

  play(survivor: string): void {
    this.draft.value = { survivor };
  }

  point(tile: number | undefined, first?: Action): void {
    this.draft.value = { survivor: first?.survivor ?? this.draft.peek().survivor, tile, first };
  }
}

export const selectionOf = perModel((model: Model) => new Selection(model));
