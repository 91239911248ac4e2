import { computed } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import { isNewTo } from '#client/kit/newcomer.ts';
import { hintFor } from '#shared/games/after-the-virus/ai/advice.ts';
import { GAME } from '../id.ts';
import type { Model } from '../model.ts';
import { type Picked, selectionOf } from '../moves/selection.ts';

export function isCoached({ needs }: Model): boolean {
  return isNewTo(GAME) && needs.value?.board.mission === '1A';
}

/** What a bot would do in a newcomer's seat, and with which card. */
export const coachingOf = perModel((model: Model) =>
  computed(() => {
    const needs = model.needs.value;
    const move = needs && isCoached(model) ? hintFor(needs.board, needs.seat) : undefined;
    return typeof move === 'object'
      ? { move, card: 'card' in move ? move.card : undefined }
      : undefined;
  }),
);

/** The card that the coach points to comes up with the coach's move first. */
export function tapCard(model: Model, tapped: Picked): void {
  const [selection, coaching] = [selectionOf(model), coachingOf(model).peek()];
  const isPointedTo = tapped.seat === model.player.peek() && tapped.card === coaching?.card;
  if (selection.tap(tapped) && isPointedTo) selection.change(coaching.move);
}
