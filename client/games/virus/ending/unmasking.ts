import { computed, effect } from '@preact/signals';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { computedByValue } from '#client/kit/computed-by-value.ts';
import { perModel } from '#client/kit/model.ts';
import { play } from '#client/kit/playhead/sound.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { claimsOf, liesAbout } from '#shared/games/virus/clues/claims.ts';
import { SOUNDS } from '../effects/sounds.ts';
import type { Model } from '../model.ts';

const STAGE_MS = 3500;

export type UnmaskingStage =
  | { kind: 'suspicions' | 'infection' | 'spy' }
  | { kind: 'lie'; seat: number; held: number; claims: number[] };

export function unmaskingStages(board: Board): UnmaskingStage[] {
  if (!board.spyMode || !board.ending) return [];
  const lies = board.hiddenClues.flatMap(({ clue, ...card }): UnmaskingStage[] =>
    clue && liesAbout({ ...card, clue }).length > 0
      ? [{ kind: 'lie', seat: card.seat, held: clue, claims: claimsOf(card) }]
      : [],
  );
  return [{ kind: 'suspicions' }, { kind: 'infection' }, { kind: 'spy' }, ...lies];
}

/** A spy game's secrets come out one by one, and the result only after them. */
export const unmaskingOf = perModel(({ board, feed }: Model) => {
  const passed = new UnsentChoice(feed, 'unmasking', () => '', 0);
  const stages = computedByValue(() => unmaskingStages(board.value));
  const isUnderWay = computed(
    () => feed.viewMode !== 'replay' && passed.value < stages.value.length,
  );
  const run = (): Stop =>
    effect(() => {
      const next = passed.value + 1;
      if (!isUnderWay.value) return undefined;
      if (next > 1) play(stages.peek()[next - 1]?.kind === 'spy' ? SOUNDS.roar : SOUNDS.event);
      const timer = setTimeout(() => {
        passed.value = next;
      }, STAGE_MS);
      return () => clearTimeout(timer);
    });
  const skip = (): void => {
    passed.value = stages.peek().length;
  };
  return { shown: computed(() => stages.value.slice(0, passed.value + 1)), isUnderWay, run, skip };
});
