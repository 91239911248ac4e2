import { engagementsOf } from '#shared/virus/combat.ts';
import { EXTRA_TOKENS_A_HERO } from '#shared/virus/content/extras.ts';
import { roomAt } from '#shared/virus/map.ts';
import { heroAt, heroesIn } from '#shared/virus/occupants.ts';
import { look } from '../rules/play.ts';
import type { Variant } from '../rules/ruleset.ts';
import { returnGoods } from '../rules/stock.ts';

/** VV-19 */
export const smokeBombs: Variant = {
  onSetUp({ board }) {
    board.shop.smoke = EXTRA_TOKENS_A_HERO * board.heroes.length;
  },

  commands: {
    useSmoke(play, seat) {
      const { board } = play;
      const hero = heroAt(board, seat);
      returnGoods(play, hero, 'smoke', 1);
      roomAt(board, hero.cell).calm = true;
      for (const duel of heroesIn(board, hero.cell).flatMap((one) => engagementsOf(board, one))) {
        duel.engaged = false;
      }
      play.tell({ type: 'smokeUsed', seat, cell: hero.cell });
    },
  },

  after: {
    finalAttacks(play) {
      for (const [cell, { calm }] of Object.entries(look(play).rooms)) {
        if (calm) delete roomAt(play.board, cell).calm;
      }
    },
  },
};
