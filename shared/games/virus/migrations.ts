import type { Migration, Migrations } from '#shared/table/migrations.ts';

interface FirstState {
  board: { heroes: { stock: object }[]; shop: object; training?: object };
  vault: object;
}

const NO_EXTRA_TOKENS = { smoke: 0, resolution: 0 };

/** Version 2 has places for the variants, which are empty in a game that began without them. */
const addVariants: Migration = {
  state(stored) {
    const { board, vault } = stored as FirstState;
    return {
      board: {
        ...board,
        variants: board.training ? ['training'] : [],
        demands: {},
        bossPlayers: [],
        departures: [],
        shares: {},
        skillOffers: [],
        shop: { ...board.shop, ...NO_EXTRA_TOKENS },
        heroes: board.heroes.map((hero) => ({
          ...hero,
          stock: { ...hero.stock, ...NO_EXTRA_TOKENS },
          effects: {},
          skills: [],
        })),
      },
      vault: { ...vault, bossHands: {}, bossDiscards: [], restingBosses: {} },
    };
  },
  options: (stored) => ({
    bossPlayers: 0,
    skills: 'none',
    noRealTime: false,
    continuousLife: false,
    bestPlayer: false,
    legend: false,
    reboot: false,
    saveTheChild: false,
    captive: false,
    teleport: false,
    smokeBombs: false,
    resolution: false,
    morbo: false,
    multicolour: false,
    rotating: false,
    ...(stored as object),
  }),
};

/** They are shared because the client, too, must read a replay that an older version saved. */
export const MIGRATIONS: Migrations = [addVariants];
