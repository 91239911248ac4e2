import { gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { COMPUTER_GOODS } from '#shared/games/virus/variants/demands.ts';
import { computerCell } from '#shared/games/virus/variants/extras.ts';
import { returnGoods } from '../../economy/stock.ts';
import { boardSnapshot } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import {
  askForSite,
  closeDemand,
  layScenarioRoom,
  makeDemand,
  nearestFit,
  scenarioSites,
} from './scenario-room.ts';

/** VV-14 */
export const reboot: Variant = {
  onSetUp: (play) => makeDemand(play, 'reboot'),

  onSettled(play) {
    if (!play.board.wayOpen || play.vault.prompts.some(({ kind }) => kind === 'computerRoom'))
      return;
    const board = boardSnapshot(play);
    if (computerCell(board)) return;
    askForSite(play, 'computerRoom', scenarioSites(play), (cell) => {
      const walks = heroesInside(board).map((hero) => gridDistance(hero.cell, cell));
      return Math.min(...walks, Number.MAX_SAFE_INTEGER) + gridDistance(START, cell) / 2;
    });
  },

  answers: {
    // The clock runs on while the Lead chooses, so the cell may have been built on.
    computerRoom(play, _prompt, chosen) {
      const cell = nearestFit(boardSnapshot(play), chosen.cell);
      layScenarioRoom(play, 'reboot', cell);
      roomAt(play.board, cell).symbol = 'computer';
    },
  },

  commands: {
    shutDown(play, seat) {
      const hero = heroAt(play.board, seat);
      for (const good of COMPUTER_GOODS) returnGoods(play, hero, good, 1);
      closeDemand(play, 'reboot', 'met');
    },
  },
};
