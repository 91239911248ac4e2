import type { GameCover } from '#client/app/game-client.ts';
import { difficultyOf, type VirusOptions } from '#shared/virus/options.ts';
import { HEROES } from './heroes.ts';

function describe(options: VirusOptions): string {
  const { spy, clockFactor, strictSilence } = options;
  const notes = [
    difficultyOf(options),
    options.training ? 'training' : spy ? 'spy mode' : 'co-op',
    clockFactor > 1 && `${clockFactor}× clock (house rule)`,
    strictSilence && 'strict silence',
  ];
  return notes.filter(Boolean).join(' · ');
}

export const virusCover: GameCover = {
  avatars: HEROES,
  describe,
  trainingOptions: { training: true, clockFactor: 2 },
  load: async () => (await import('./index.ts')).virusClient,
};
