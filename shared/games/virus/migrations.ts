import { type Migration, type Migrations, RETIRED } from '#shared/table/migrations.ts';

/** Version 3 deals other zones and wounds, and a game under way keeps its own. It has quick play too. */
const keepCards: Migration = {
  state(state) {
    const game = state as { board: object };
    return { ...game, board: { ...game.board, oldCards: true } };
  },
  options: (options) => ({ quickPlay: true, ...(options as object) }),
};

/** Version 1 was never released. They are shared because the client migrates replays. */
export const MIGRATIONS: Migrations = [RETIRED, keepCards];
