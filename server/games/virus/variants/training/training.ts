import type { Board, RoomCard, Training } from '#shared/games/virus/board.ts';
import { hasAppeared } from '#shared/games/virus/clues/claims.ts';
import { marksAt } from '#shared/games/virus/clues/labs.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import type { EventCard } from '#shared/games/virus/content/events.ts';
import { TRAINING_EXIT, TRAINING_STEPS } from '#shared/games/virus/content/training.ts';
import { cardToFlip } from '#shared/games/virus/economy/advantages.ts';
import { breachesToFit, orientationsOf, playableCards } from '#shared/games/virus/map/fit.ts';
import { type Cell, pointOf } from '#shared/games/virus/map/grid.ts';
import { groupCells, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { gainCubes, gainGoods } from '../../economy/stock.ts';
import { boardSnapshot, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { woundCardsOf } from '../../heroes/wounds.ts';

import { setUpTraining } from './lab.ts';

const STEP_EFFECTS: Record<number, EventCard['effects']> = {
  1: { creaturesFrozen: 1, noBreeding: 1 },
  2: { noBreeding: 1 },
};

const FRESH_START = { cubes: 12, bullets: 10 };
const FIGHT_STEP = 2;
const LAB_STEP = 3;

function stepOf(board: Board): number {
  return board.training?.step ?? 0;
}

/** Each hero needs a room of their own. One for whom no creatures are left is excused. */
function haveAllFought(board: Board, { fought }: Training): boolean {
  const heroes = heroesInside(board);
  const isFree = (cell: Cell): boolean => !Object.values(fought).includes(cell);
  for (const { seat } of heroes) {
    const round = roundOf(board, seat);
    if (round?.kind === 'melee' && isFree(round.cell)) fought[seat] ??= round.cell;
  }
  const excused = !groupCells(board).some(isFree);
  return heroes.every(({ seat }) => (fought[seat] || excused) && !roundOf(board, seat));
}

function isPassed(board: Board, training: Training): boolean {
  if (training.step === FIGHT_STEP) return haveAllFought(board, training);
  if (training.step === LAB_STEP) return hasAppeared(board);
  // The last step is passed by winning.
  return training.step < FIGHT_STEP && board.wayOpen;
}

function finishesLab(board: Board, site: Cell, card: RoomCard): boolean {
  return orientationsOf(card).some(
    ({ openings, lab }) =>
      lab &&
      marksAt(board, pointOf(site, lab)).length > 0 &&
      breachesToFit(board, site, openings)?.length === 0,
  );
}

/** Every hero without one swaps a card for the Lab's last, so wasting it only costs a turn. */
function dealLabCards(play: Play): void {
  const board = boardSnapshot(play);
  const site = board.labSite;
  if (!site || board.rooms[site]) return;
  const willDo = (card: RoomCard): boolean => finishesLab(board, site, card);
  const deck = play.vault.roomDeck;
  for (const hero of heroesInside(play.board)) {
    const at = deck.findIndex(willDo);
    if (at < 0 || playableCards(hero).some(willDo)) continue;
    const spare = cardToFlip(hero);
    hero.display = [...hero.display.filter((card) => card !== spare), ...deck.splice(at, 1)];
    if (spare) deck.unshift(spare);
  }
}

/** So that one bad round, or one wrong card, costs a turn and not the game. */
function refresh(play: Play): void {
  for (const hero of heroesInside(play.board)) {
    play.vault.woundDeck.unshift(...woundCardsOf(play, hero).splice(0));
    hero.wounds = [];
    gainCubes(hero, Math.max(0, FRESH_START.cubes - hero.stock.cube));
    gainGoods(play, hero, 'bullet', Math.max(0, FRESH_START.bullets - hero.stock.bullet));
  }
}

/** VV-28: four steps, each with more of the rules than the last. */
export const training: Variant = {
  policies: () => ({
    hasEvent: (board) => stepOf(board) === TRAINING_STEPS,

    antidoteRoom: (board, clues) =>
      stepOf(board) >= LAB_STEP && clues.length > 0 ? TRAINING_EXIT : undefined,
  }),

  onSetUp(play) {
    setUpTraining(play);
    play.board.standingEffects = { ...STEP_EFFECTS[1] };
  },

  onNewTurn(play) {
    const { board } = play;
    if (board.training?.passed) {
      board.training = { step: board.training.step + 1, passed: false, fought: {} };
      board.standingEffects = { ...STEP_EFFECTS[board.training.step] };
    }
    refresh(play);
    if (stepOf(board) === LAB_STEP) dealLabCards(play);
    if (stepOf(board) > LAB_STEP) delete board.labSite;
  },

  onSettled(play) {
    const lesson = play.board.training;
    if (!lesson || lesson.passed || heroesInside(play.board).length === 0) return;
    if (!isPassed(boardSnapshot(play), lesson)) return;
    lesson.passed = true;
    play.tell({ type: 'stepPassed', step: lesson.step });
  },
};
