import { engagementsOf } from '#shared/games/virus/combat/combat.ts';
import { EXTRA_TOKENS_A_HERO } from '#shared/games/virus/content/extras.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { heroAt, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { returnGoods } from '../../economy/stock.ts';
import { boardSnapshot } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';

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
      for (const [cell, { calm }] of Object.entries(boardSnapshot(play).rooms)) {
        if (calm) delete roomAt(play.board, cell).calm;
      }
    },
  },
};
