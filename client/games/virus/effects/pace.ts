import type { Pace } from '#client/kit/playhead/playhead.ts';
import type { Fact } from '#shared/games/virus/facts.ts';

export const HERO_STEP_MS = 120;
export const CREATURE_STEP_MS = 220;
export const SLIDE_MS = 700;
/** The pause in which the eye finds the next group. */
const NEXT_GROUP_MS = 260;

const BEATS_MS: Partial<Record<Fact['type'], number>> = {
  groupMoved: CREATURE_STEP_MS + 40,
  groupPushed: CREATURE_STEP_MS,
  groupStopped: 350,
  groupLayDown: 200,
  groupLeft: 200,
  tokenBroken: 300,
  creaturePlaced: 180,
  creatureKilled: 160,
  blast: 450,
  wounded: 450,
  trapLaid: 300,
  roomSlid: SLIDE_MS,
  roomDrawn: 300,
  noRoomFits: 350,
  scenarioRoomLaid: 450,
  childMoved: CREATURE_STEP_MS + 130,
  crowned: 600,
  uncrowned: 300,
  mutated: 300,
  bossHurt: 300,
  bossHealed: 300,
  cameBack: 450,
  caughtMorbo: 450,
  demandFailed: 450,
};

function lengthOf(fact: Fact, next?: Fact): number {
  const goesOn =
    fact.type !== 'groupMoved' || (next?.type === 'groupMoved' && next.from === fact.to);
  return (BEATS_MS[fact.type] ?? 0) + (goesOn ? 0 : NEXT_GROUP_MS);
}

/** The backlog is more facts than one slow phase has, which prompts may deliver in many parts. */
export const PACE: Pace<Fact> = { lengthOf, longest: 7000, backlog: 300 };
