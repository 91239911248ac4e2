import { computed, signal } from '@preact/signals';
import { computedByValue } from '#client/kit/computed-by-value.ts';
import { perModel } from '#client/kit/model.ts';
import { believedClues, standingClaims } from '#shared/games/virus/clues/claims.ts';
import { selectionOf } from '../controls/selection.ts';
import type { Model } from '../model.ts';

/** What a held button is showing: the role with the hidden clues, or a clue just drawn. */
export type Peek = 'secrets' | 'drawnClue';

export const cluesOf = perModel((model: Model) => {
  const peeking = signal<Peek | undefined>(undefined);
  const showsDrawn = computed(() => !model.board.value.spyMode || peeking.value === 'drawnClue');
  /** The clues by which the map marks rooms: those believed, or those being weighed up. */
  const inPlay = computedByValue(() => {
    const [board, prompt] = [model.board.value, model.prompt.value];
    const intent = selectionOf(model).intent.value;
    const trusted = standingClaims(board).filter(
      ({ id }) => intent.kind !== 'trust' || intent.cards.includes(id),
    );
    const drawn = prompt?.kind === 'clue' && showsDrawn.value ? [prompt.about.clue] : [];
    return [...believedClues(board, trusted), ...drawn];
  });
  return { peeking, showsDrawn, inPlay };
});
