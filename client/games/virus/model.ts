import { computed } from '@preact/signals';
import { GameModel } from '#client/kit/model.ts';
import { modelContext } from '#client/kit/screen/model-provider.tsx';
import type { Board } from '#shared/games/virus/board.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import type { VirusOptions } from '#shared/games/virus/options.ts';
import type { SeatView } from '#shared/games/virus/prompts.ts';
import { bossOf, bossPlayerAt } from '#shared/games/virus/variants/boss-players.ts';
import type { Viewable } from '#shared/games/virus/views.ts';
import { screenWords } from './screen/words.ts';

export interface VirusTypes {
  options: VirusOptions;
  board: Board;
  view: SeatView;
  fact: Fact;
  command: Command;
  state: Viewable;
}

/** The game as this player sees it. Nothing here can be set: each feature keeps its own state. */
export class Model extends GameModel<VirusTypes> {
  /** Nothing for a spectator, nor for a Boss player, but for one whose hero has died and changed sides. */
  readonly hero = computed(() => this.board.value.heroes[this.seat.value ?? -1]);
  readonly bossPlayer = computed(() => bossPlayerAt(this.board.value, this.seat.value ?? -1));
  readonly boss = computed(
    () => this.bossPlayer.value && bossOf(this.board.value, this.bossPlayer.value.seat),
  );
  readonly round = computed(
    () => this.hero.value && roundOf(this.board.value, this.hero.value.seat),
  );

  readonly secrets = computed(() => this.view.value?.secrets);

  /** The board arrives a moment before the seat view, so it decides whether a prompt still stands. */
  readonly prompt = computed(() => {
    const prompt = this.view.value?.prompt;
    const awaited = this.board.value.awaited.find(({ seat }) => seat === prompt?.seat);
    return awaited?.kind === prompt?.kind ? prompt : undefined;
  });

  nameOf = (seat: number): string =>
    this.feed.table.value?.seats[seat]?.name ?? screenWords.unnamedHero;

  avatarOf = (seat: number): number => this.feed.table.peek()?.seats[seat]?.avatar ?? seat;
}

export const { ModelProvider, useModel } = modelContext<Model>();
