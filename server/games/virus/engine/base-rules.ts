import { roomSingledOut } from '#shared/games/virus/clues/claims.ts';
import { forecast } from '#shared/games/virus/creatures/forecast.ts';
import { hasFailedDemand, isMissionDone } from '#shared/games/virus/turn/victory.ts';
import { required } from '#shared/lists.ts';
import { contestedGroups } from '../creatures/contested-order.ts';
import { sensedCourse } from '../creatures/movement.ts';
import { brood } from '../creatures/powers.ts';
import { freshWoundDeck } from '../heroes/wounds.ts';
import { phaseDeadline } from '../turn/deadlines.ts';
import { CORE_STEPS } from './agenda.ts';
import { CORE_ANSWERS } from './answers.ts';
import type { Ruleset } from './ruleset.ts';

function nothing(): void {}

export const BASE_RULES: Ruleset = {
  extraRooms: [],
  newWoundDeck: freshWoundDeck,
  hasEvent: () => true,
  phaseDeadline,
  // In a spy game, who else gets out can still decide it (V-76).
  isDecided: (board) => !board.spyMode && (isMissionDone(board) || hasFailedDemand(board)),
  antidoteRoom: roomSingledOut,
  deciderOf: (_board, _kind, seat) => seat,
  // V-48: a hero who has left may still redraw a deep wound.
  isPresent: (board, { seat, kind }) => {
    const status = board.heroes[seat]?.status;
    return status === 'inside' || (status === 'left' && kind === 'deepWound');
  },
  suggestionFor: (_play, _seat, { suggested }) => suggested,
  mayMove: (board, cell) => forecast(board, cell, true).some((step) => !step.blocked),
  contestedGroups,
  courseOf: sensedCourse,
  figuresFor: (board, _colour, figures) => figures.filter((figure) => board.pool[figure] > 0),
  brood,
  takeBossCard: ({ vault }) => required(vault.bossDeck.pop(), 'Boss card'),
  discardBossCard: ({ vault }, card) => void vault.bossDeck.unshift(card),

  onSetUp: nothing,
  onNewTurn: nothing,
  onEventKept: nothing,
  onSettled: nothing,
  onWoundDrawn: nothing,
  onHeroOut: nothing,
  onSlain: nothing,
  onRisen: nothing,
  onCreaturePlaced: nothing,
  onSpareDamage: nothing,
  onEnded: nothing,

  steps: CORE_STEPS,
  answers: CORE_ANSWERS,
  commands: {},
  after: {},
};
