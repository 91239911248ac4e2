import { computed } from '@preact/signals';
import { GameModel } from '#client/kit/model.ts';
import { modelContext } from '#client/kit/screen/model-provider.tsx';
import { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import type { Board, SeatView } from '#shared/games/after-the-virus/board.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import type { Fact } from '#shared/games/after-the-virus/facts.ts';
import type { AfterTheVirusOptions } from '#shared/games/after-the-virus/options.ts';
import { choiceOf } from '#shared/games/after-the-virus/turn/choices.ts';

export interface AfterTheVirusTypes {
  options: AfterTheVirusOptions;
  board: Board;
  view: SeatView;
  fact: Fact;
  command: Command;
  state: { board: Board };
}

export type NameOf = (seat: number) => string;

/** The game as this player sees it. Nothing here can be set: each feature keeps its own state. */
export class Model extends GameModel<AfterTheVirusTypes> {
  /** The seat for which buttons are offered. */
  readonly player = computed(() =>
    this.feed.viewMode === 'playing' ? this.seat.value : undefined,
  );

  /** That seat's position, for as long as it has cards to play. */
  readonly needs = computed(() => {
    const [board, seat] = [this.board.value, this.player.value];
    return seat === undefined || board.ending || board.phase === 'choosing'
      ? undefined
      : new Needs(board, seat);
  });

  readonly choice = computed(() => {
    const needs = this.needs.value;
    return needs && choiceOf(needs.board, needs.player);
  });

  readonly nameOf: NameOf = (seat) => this.feed.table.value?.seats[seat]?.name ?? '';
}

export const { ModelProvider, useModel } = modelContext<Model>();
