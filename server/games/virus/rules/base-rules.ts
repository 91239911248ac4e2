import { required } from '#shared/lists.ts';
import { roomSingledOut } from '#shared/virus/claims.ts';
import { forecast } from '#shared/virus/forecast.ts';
import { hasFailedDemand, isMissionDone } from '#shared/virus/victory.ts';
import { CORE_STEPS } from './agenda.ts';
import { CORE_ANSWERS } from './answers.ts';
import { phaseDeadline } from './deadlines.ts';
import { sensedCourse } from './march.ts';
import { brood } from './powers.ts';
import type { Ruleset } from './ruleset.ts';
import { contestedGroups } from './tangles.ts';
import { freshWoundDeck } from './wounds.ts';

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
  isPresent: (board, { seat }) => board.heroes[seat]?.status === 'inside',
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
