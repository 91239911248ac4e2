import type { Game } from '#server/table/game.ts';
import { type Board, BoardSchema } from '#shared/virus/board.ts';
import { isClockRunning, isSilent } from '#shared/virus/clock.ts';
import { type Command, stageOf, virusCommand } from '#shared/virus/commands.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { judgeStart } from '#shared/virus/legality/options.ts';
import { MIGRATIONS } from '#shared/virus/migrations.ts';
import { heroAt } from '#shared/virus/occupants.ts';
import {
  CLOCK_FACTORS,
  LEVELS,
  MOST_HEROES,
  type VirusOptions,
  virusOptions,
} from '#shared/virus/options.ts';
import type { SeatView } from '#shared/virus/prompts.ts';
import { haveHeroesWon } from '#shared/virus/victory.ts';
import { seatView } from '#shared/virus/views.ts';
import { heroBot } from './bots/hero.ts';
import { botPause } from './bots/pace.ts';
import { progressOf } from './progress.ts';
import { advance } from './rules/advance.ts';
import { obey } from './rules/commands.ts';
import { nextDeadline, passTime } from './rules/deadlines.ts';
import { playOn } from './rules/play.ts';
import { BASE_RULES, type Ruleset } from './rules/ruleset.ts';
import { dealRoles, setUp } from './setup.ts';
import type { VirusState } from './state.ts';
import { TRAINING_RULES } from './variants/training.ts';
import { setUpTraining } from './variants/training-lab.ts';

export interface VirusTypes {
  state: VirusState;
  options: VirusOptions;
  command: Command;
  fact: Fact;
  board: Board;
  view: SeatView;
}

function rulesetOf(board: Board): Ruleset {
  return board.training ? TRAINING_RULES : BASE_RULES;
}

export const virus: Game<VirusTypes> = {
  id: 'virus',
  migrations: MIGRATIONS,
  boardSchema: BoardSchema,
  optionsParser: virusOptions,
  commandParser: virusCommand,
  seatLimit: () => MOST_HEROES,
  opponents: () => 0,
  isCooperative: ({ spy }) => !spy,
  isUntimed: () => false,
  randomOptions: (seats, random) =>
    virusOptions.parse({
      level: random.pick(LEVELS),
      spy: seats > 1 && random.chance(0.5),
      heroCombat: seats > 1 && random.chance(0.5),
      strictSilence: random.chance(0.25),
      clockFactor: random.pick(CLOCK_FACTORS),
      training: random.chance(0.1),
    }),
  judgeStart,

  start(options, seats, context) {
    const state = setUp(options, seats, context.random('setup'));
    if (options.spy) state.vault.roles = dealRoles(seats, context.random('roles'));
    if (options.training) setUpTraining(state);
    const play = playOn(state, context, rulesetOf(state.board));
    play.tell({ type: 'turnBegan', turn: 1, lead: state.board.lead });
    advance(play);
    return state;
  },

  apply(draft, input, context) {
    const play = playOn(draft, context, rulesetOf(draft.board));
    if (input.kind === 'time') {
      passTime(play);
    } else {
      const refusal = obey(play, input.seat, input.command);
      if (refusal) return refusal;
    }
    advance(play);
    return undefined;
  },

  nextDeadline: ({ board }) => nextDeadline(board),
  outcome: ({ board }) => board.ending && { heroesWon: haveHeroesWon(board) },
  progress: progressOf,
  isRacing: ({ board }, seat) => isClockRunning(board) && heroAt(board, seat).status === 'inside',
  isReady: ({ board }, seat) =>
    board.phase === 'ready' && board.awaited.every((one) => one.seat !== seat),
  isAwaited: ({ board }, seat) => board.awaited.some((one) => one.seat === seat),
  isSilent: ({ board }, paused) => isSilent(board, paused),
  publicView: ({ board }) => board,
  seatView,
  stage: stageOf,
  bot: heroBot,
  botPause,
};
