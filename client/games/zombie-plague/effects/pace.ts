import type { Pace } from '#client/kit/playhead/playhead.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { isHumanId } from '../humans/ids.ts';

export const HUMAN_STEP_MS = 140;
/** A zombie is still on its way when the next sets out, so that the horde moves as one. */
export const ZOMBIE_STEP_MS = 320;
const ZOMBIE_STAGGER_MS = 50;

const BEATS_MS: Partial<Record<Fact['type'], number>> = {
  roundBegan: ZOMBIE_STEP_MS,
  directionRolled: 200,

  placed: 120,
  barricaded: 200,
  unbarricaded: 300,
  searched: 250,
  event: 600,
  attacked: 500,
  bit: 600,
  shoved: 200,
  killed: 250,
  infectionRolled: 600,
  wounded: 400,
  turned: 600,
  engineTried: 500,
  nerveRolled: 500,
};

function lengthOf(fact: Fact): number {
  if (fact.type !== 'moved') return BEATS_MS[fact.type] ?? 0;
  return isHumanId(fact.figure) ? HUMAN_STEP_MS : ZOMBIE_STAGGER_MS;
}

/** A move becomes one for each of its steps, so that the figure is seen to go round corners. */
export function stepByStep(fact: Fact): Fact[] {
  if (fact.type !== 'moved') return [fact];
  return fact.path.slice(1).map((_, step) => ({ ...fact, path: fact.path.slice(step, step + 2) }));
}

/** The backlog, in steps and rolls, is about one turn of a full horde. */
export const PACE: Pace<Fact> = { lengthOf, longest: 3000, backlog: 50, beatsOf: stepByStep };
