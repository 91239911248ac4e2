import { computed } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import type { Pace } from '#client/kit/playhead/playhead.ts';
import { Playhead } from '#client/kit/playhead/playhead.ts';
import { reducedMotion } from '#client/kit/preferences.ts';
import type { Survivor } from '#shared/games/necro-virus/board.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import type { Model } from '../model.ts';
import { boardBefore } from './rewind.ts';

export const STEP_MS = 130;
const ROLL_MS = 750;

const LENGTHS: Partial<Record<Fact['type'], number>> = {
  moved: STEP_MS,
  drove: STEP_MS,
  spawned: 120,
  event: 900,
  scrounged: 700,
  lost: 500,
  sealed: 400,
  worked: 400,
  joined: 300,
};

const PACE: Pace<Fact> = {
  lengthOf: (fact) => ('roll' in fact && fact.roll ? ROLL_MS : (LENGTHS[fact.type] ?? 0)),
  longest: 6000,
  backlog: 60,
};

export const playheadOf = perModel(
  (_: Model) =>
    new Playhead(
      PACE,
      (facts) => reducedMotion.peek() || facts.some(({ type }) => type === 'undone'),
    ),
);

/** The board as far as it has been shown. Only the map lags: the controls never do. */
export const shownBoardOf = perModel((model: Model) => {
  const lastSeen = new Map<string, Survivor>();
  return computed(() => {
    const board = model.board.value;
    for (const survivor of board.survivors) lastSeen.set(survivor.id, survivor);
    return playheadOf(model).waiting.value.reduceRight(
      (later, fact) => boardBefore(later, fact, lastSeen),
      board,
    );
  });
});
