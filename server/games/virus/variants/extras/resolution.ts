import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { negatives, piecesOf } from '#shared/games/virus/combat/throws.ts';
import { EXTRA_TOKENS_A_HERO } from '#shared/games/virus/content/extras.ts';
import { required } from '#shared/lists.ts';
import type { Variant } from '../../engine/ruleset.ts';

/** VV-20 */
export const resolution: Variant = {
  onSetUp({ board }) {
    board.shop.resolution = EXTRA_TOKENS_A_HERO * board.heroes.length;
  },

  commands: {
    resolve(play, seat, { token }) {
      const pieces = piecesOf(required(roundOf(play.board, seat), 'round'), seat);
      required(negatives(pieces, token)[0], 'negative token').mended = true;
      play.tell({ type: 'resolved', seat, token });
    },
  },
};
