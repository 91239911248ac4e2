import type { PoolFigure } from '../vocabulary.ts';

export interface Strength {
  hitPoints: number;
  dodgeCost: number;
  damage: number;
}

const LEADER: Strength = { hitPoints: 2, dodgeCost: 2, damage: 2 };

export const STRENGTHS: Record<PoolFigure, Strength> = {
  zombie: { hitPoints: 2, dodgeCost: 1, damage: 1 },
  dog: { hitPoints: 1, dodgeCost: 1, damage: 1 },
  tricker: { hitPoints: 1, dodgeCost: 2, damage: 1 },
  blooder: { hitPoints: 1, dodgeCost: 1, damage: 2 },
  desu: LEADER,
  mutant: LEADER,
  verduko: LEADER,
  executioner: LEADER,
};

/** What forecasts assume of a Boss whose card is still face down. */
export const TYPICAL_BOSS: Strength = { hitPoints: 4, dodgeCost: 2, damage: 2 };
