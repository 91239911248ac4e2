import { gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { doNext } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { drawWound, woundCardsOf } from '../../heroes/wounds.ts';
import { equipShort } from '../short-equipment.ts';
import {
  askForSite,
  closeDemand,
  layScenarioRoom,
  makeDemand,
  scenarioSites,
} from './scenario-room.ts';

/** VV-17 */
export const captive: Variant = {
  onSetUp(play) {
    makeDemand(play, 'captive');
    doNext(play, { step: 'placeCaptive' });
  },

  steps: {
    placeCaptive: (play) =>
      askForSite(play, 'captiveRoom', scenarioSites(play), (cell) => gridDistance(START, cell)),
  },

  answers: {
    captiveRoom(play, _prompt, { cell }) {
      const { board } = play;
      const seat = play.random('variants').below(board.heroes.length);
      const hero = heroAt(board, seat);
      layScenarioRoom(play, 'captive', cell);
      board.captive = seat;
      hero.cell = cell;
      equipShort(play, hero);
      woundCardsOf(play, hero).push(drawWound(play, hero).card);
      // It was taken before the first turn, so it cannot be redrawn (V-48).
      hero.wounds.push({ cause: 'captivity', turn: 0, faceUp: true, deep: true });
      play.tell({ type: 'captured', seat, cell });
    },
  },

  onHeroOut(play, { seat, status }) {
    if (seat === play.board.captive)
      closeDemand(play, 'captive', status === 'left' ? 'met' : 'failed');
  },
};
