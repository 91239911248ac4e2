import { computed } from '@preact/signals';
import { GameModel } from '#client/kit/model.ts';
import { modelContext } from '#client/kit/screen/model-provider.tsx';
import type { Avatar } from '#client/shell/game-client.ts';
import type { Board, SeatView } from '#shared/games/necro-virus/board.ts';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import type { NecroVirusOptions } from '#shared/games/necro-virus/options.ts';
import { required } from '#shared/lists.ts';
import { AVATARS } from './players/avatars.ts';

export interface NecroVirusTypes {
  options: NecroVirusOptions;
  board: Board;
  view: SeatView;
  fact: Fact;
  command: Command;
  state: { board: Board };
}

export type NameOf = (seat: number) => string;

/** The game as this player sees it. Nothing here can be set: each feature keeps its own state. */
export class Model extends GameModel<NecroVirusTypes> {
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

  readonly nameOf: NameOf = (seat) => this.feed.table.value?.seats[seat]?.name ?? '';

  readonly avatarOf = (seat: number): Avatar =>
    required(AVATARS[this.feed.table.value?.seats[seat]?.avatar ?? seat], 'avatar');
}

export const { ModelProvider, useModel } = modelContext<Model>();
