import { computed } from '@preact/signals';
import { GameModel } from '#client/kit/model.ts';
import { modelContext } from '#client/kit/screen/model-provider.tsx';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import type { Command } from '#shared/games/zombie-plague/commands.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import type { ZombiePlagueOptions } from '#shared/games/zombie-plague/options.ts';
import type { SeatView, Viewable } from '#shared/games/zombie-plague/views.ts';
import { withFaces } from '#shared/games/zombie-plague/views.ts';
import { figureNamesOf } from './humans/figure-names.ts';

export interface ZombiePlagueTypes {
  options: ZombiePlagueOptions;
  board: Board;
  view: SeatView;
  fact: Fact;
  command: Command;
  state: Viewable;
}

/** The game as this player sees it. Nothing here can be set: each feature keeps its own state. */
export class Model extends GameModel<ZombiePlagueTypes> {
  private readonly faces = computed(() => this.view.value?.faces ?? {});
  readonly names = computed(() =>
    figureNamesOf({
      board: this.board.value,
      seats: this.feed.table.value?.seats ?? [],
      facts: this.log.value,
      faces: this.faces.value,
    }),
  );

  /** The seat for which buttons are offered. */
  readonly player = computed(() =>
    this.feed.viewMode === 'playing' ? this.seat.value : undefined,
  );
  readonly isMoving = computed(() => {
    const { mover, prompt } = this.board.value;
    return mover !== undefined && mover === this.player.value && !prompt;
  });
  readonly prompt = computed(() => {
    const { prompt } = this.board.value;
    return prompt?.seat === this.player.value ? prompt : undefined;
  });

  protected override serverBoard(): Board {
    return withFaces(super.serverBoard(), this.faces.value);
  }
}

export const { ModelProvider, useModel } = modelContext<Model>();
