import { computed, signal } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Model } from '../model.ts';
import { sceneOfPrompt } from '../variants/boss/focus.ts';

class Following {
  /** The seat that someone with no hero in the lab has chosen to follow. */
  readonly seat = signal<number | undefined>(undefined);
  /** The player's own hero, or else the one that they follow. */
  readonly hero = computed(() =>
    [this.model.hero.value, this.model.board.value.heroes[this.seat.value ?? -1]].find(
      (hero) => hero?.status === 'inside',
    ),
  );
  /** Whom the camera keeps in sight, and where. A Boss player is wherever they must decide. */
  readonly focus = computed((): { seat: number; cell: Cell } | undefined => {
    // The seat view's prompt, which outlasts the board's, so that the camera holds still between two.
    const prompt = this.model.bossPlayer.value && this.model.view.value?.prompt;
    if (!prompt) return this.hero.value;
    const cell = sceneOfPrompt(prompt, this.model.boss.value);
    return cell ? { seat: prompt.seat, cell } : undefined;
  });

  constructor(private readonly model: Model) {}

  toggle(seat: number): void {
    this.seat.value = this.seat.value === seat ? undefined : seat;
  }
}

export const followingOf = perModel((model: Model) => new Following(model));
