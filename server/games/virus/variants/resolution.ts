import { required } from '#shared/lists.ts';
import { roundOf } from '#shared/virus/combat.ts';
import { EXTRA_TOKENS_A_HERO } from '#shared/virus/content/extras.ts';
import { negatives, piecesOf } from '#shared/virus/throws.ts';
import type { Variant } from '../rules/ruleset.ts';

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
