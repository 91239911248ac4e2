import { REENTRY_PENALTY } from '#shared/games/necro-virus/vocabulary.ts';

export const optionWords = {
  mission: 'Mission',
  switches: {
    scatter: [
      'Scatter the first zombies',
      'Turn it off to place them by hand, before anyone has a start.',
    ],
    reentry: [
      'Re-entry',
      `A player with no Survivors left draws a new one, for ${REENTRY_PENALTY} points.`,
    ],
  } as const,
};
