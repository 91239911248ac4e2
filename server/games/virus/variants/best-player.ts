import { isMissionDone } from '#shared/games/virus/turn/victory.ts';
import type { Variant } from '../engine/ruleset.ts';

/** VV-4. Who is best is read from the order of departure, by `bestPlayerOf`. */
export const bestPlayer: Variant = {
  policies: (base) => ({
    isDecided: (board) => !isMissionDone(board) && base.isDecided(board),
  }),

  onSetUp({ board }) {
    board.heroCombat = true;
  },

  onHeroOut({ board }, { seat, status }) {
    if (status === 'left') board.departures.push(seat);
  },
};
