import type { GameClient } from '#client/app/game-client.ts';

export const zombiePlagueClient: GameClient = {
  Screen: () => null,
  OptionsForm: () => null,
  refusals: {},
  replay: {
    migrations: [],
    seenAs: () => ({ board: {} }),
    landmarkOf: () => undefined,
    Summary: () => null,
  },
};
