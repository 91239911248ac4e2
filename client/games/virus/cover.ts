import type { GameCover } from '#client/app/game-client.ts';
import { cover } from '#client/wording/virus/cover.ts';
import { HEROES } from './heroes.ts';

export const virusCover: GameCover = {
  avatars: HEROES,
  sides: cover.sides,
  describe: cover.summary,
  trainingOptions: { training: true, clockFactor: 2 },
  load: async () => (await import('./index.ts')).virusClient,
};
