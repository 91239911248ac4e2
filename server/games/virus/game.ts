import type { Game } from '#server/table/game.ts';
import { type Board, BoardSchema } from '#shared/virus/board.ts';
import { hasClock, isClockRunning, isSilent } from '#shared/virus/clock.ts';
import { type Command, stageOf, virusCommand } from '#shared/virus/commands.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { MIGRATIONS } from '#shared/virus/migrations.ts';
import { MOST_HEROES, type VirusOptions, virusOptions } from '#shared/virus/options.ts';
import type { SeatView } from '#shared/virus/prompts.ts';
import { bossPlayerAt } from '#shared/virus/variants/boss-players.ts';
import { variantsOf } from '#shared/virus/variants/catalogue.ts';
import { judgeStart } from '#shared/virus/variants/mixes.ts';
import { haveHeroesWon } from '#shared/virus/victory.ts';
import { seatView } from '#shared/virus/views.ts';
import { bossBot } from './bots/boss.ts';
import { withoutOpponents } from './bots/company.ts';
import { heroBot } from './bots/hero.ts';
import { botPause } from './bots/pace.ts';
import { progressOf } from './progress.ts';
import { randomOptions } from './random-options.ts';
import { advance } from './rules/advance.ts';
import { obey } from './rules/commands.ts';
import { nextDeadline, passTime } from './rules/deadlines.ts';
import { playOn } from './rules/play.ts';
import { dealRoles, setUp } from './setup.ts';
import type { VirusState } from './state.ts';
import { rulesetOf } from './variants/index.ts';

export interface VirusTypes {
  state: VirusState;
  options: VirusOptions;
  command: Command;
  fact: Fact;
  board: Board;
  view: SeatView;
}

export const virus: Game<VirusTypes> = {
  id: 'virus',
  migrations: MIGRATIONS,
  boardSchema: BoardSchema,
  optionsParser: virusOptions,
  commandParser: virusCommand,
  seatLimit: ({ bossPlayers }) => MOST_HEROES + bossPlayers,
  opponents: ({ bossPlayers }) => bossPlayers,
  isCooperative: ({ spy }) => !spy,
  isUntimed: ({ noRealTime }) => noRealTime,
  randomOptions,
  judgeStart,

  start(options, seats, context) {
    const rules = rulesetOf(variantsOf(options));
    const heroes = seats - options.bossPlayers;
    const state = setUp(options, heroes, rules, context.random('setup'));
    if (options.spy) state.vault.roles = dealRoles(heroes, context.random('roles'));
    const play = playOn(state, context, rules);
    rules.onSetUp(play, options);
    play.tell({ type: 'turnBegan', turn: 1, lead: state.board.lead });
    advance(play);
    return state;
  },

  apply(draft, input, context) {
    const play = playOn(draft, context, rulesetOf([...draft.board.variants]));
    if (input.kind === 'time') {
      passTime(play);
    } else {
      const refusal = obey(play, input.seat, input.command);
      if (refusal) return refusal;
    }
    advance(play);
    return undefined;
  },

  nextDeadline: ({ board }) => nextDeadline(board, rulesetOf(board.variants)),
  outcome: ({ board }) => board.ending && { teamWon: haveHeroesWon(board) },
  progress: progressOf,
  isRacing: ({ board }, seat) =>
    hasClock(board) && isClockRunning(board) && board.heroes[seat]?.status === 'inside',
  isReady: ({ board }, seat) =>
    board.phase === 'ready' &&
    board.heroes[seat] !== undefined &&
    board.awaited.every((one) => one.seat !== seat),
  isAwaited({ board }, seat) {
    const hero = board.heroes[seat];
    const hasYetToPass = board.phase === 'realTime' && hero?.status === 'inside' && !hero.done;
    const hasOpenThrow = Object.values(board.rounds).some(({ spender }) => spender === seat);
    return hasYetToPass || hasOpenThrow || board.awaited.some((one) => one.seat === seat);
  },
  isSilent: ({ board }, paused) => isSilent(board, paused),
  publicView: ({ board }) => board,
  seatView,
  stage: stageOf,
  bot(board, view, company) {
    const player = bossPlayerAt(board, view.seat);
    if (player) return bossBot(board, player, view);
    return heroBot(board, view, withoutOpponents(board, company));
  },
  botPause,
};
