import { finish } from '#server/table/engine/steps.ts';
import type { Game, GameClockRules } from '#server/table/game.ts';
import { type Board, BoardSchema } from '#shared/games/virus/board.ts';
import { type Command, stageOf, virusCommand } from '#shared/games/virus/commands.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { MIGRATIONS } from '#shared/games/virus/migrations.ts';
import { MOST_HEROES, type VirusOptions, virusOptions } from '#shared/games/virus/options.ts';
import type { SeatView } from '#shared/games/virus/prompts.ts';
import { hasClock, isClockRunning, isSilent } from '#shared/games/virus/turn/clock.ts';
import { winningSeats } from '#shared/games/virus/turn/victory.ts';
import { bossPlayerAt } from '#shared/games/virus/variants/boss-players.ts';
import { variantsOf } from '#shared/games/virus/variants/catalogue.ts';
import { whyCannotStart } from '#shared/games/virus/variants/mixes.ts';
import { seatView } from '#shared/games/virus/views.ts';
import { bossBot } from './bots/boss.ts';
import { heroBot } from './bots/hero.ts';
import { botPause } from './bots/pace.ts';
import { withoutOpponents } from './bots/teamwork.ts';
import { dailyScoreOf } from './daily-score.ts';
import { advance } from './engine/advance.ts';
import { applyCommand } from './engine/commands.ts';
import { plain, playOn } from './engine/play.ts';
import { progressOf } from './progress.ts';
import { randomOptions } from './random-options.ts';
import { dealRoles, setUp } from './setup.ts';
import type { VirusState } from './state.ts';
import { statisticsOf } from './statistics.ts';
import { nextDeadline, passTime } from './turn/deadlines.ts';
import { rulesetOf } from './variants/index.ts';

export interface VirusTypes {
  state: VirusState;
  options: VirusOptions;
  command: Command;
  fact: Fact;
  board: Board;
  view: SeatView;
}

export const virusClock: GameClockRules<VirusState> = {
  nextDeadline: ({ board }) => nextDeadline(board, rulesetOf(board.variants)),
  isRacing: ({ board }, seat) =>
    hasClock(board) && isClockRunning(board) && board.heroes[seat]?.status === 'inside',
  isReady: ({ board }, seat) =>
    board.phase === 'ready' &&
    board.heroes[seat] !== undefined &&
    board.awaited.every((one) => one.seat !== seat),
  isSilent: ({ board }, paused) => isSilent(board, paused),
};

export const virus: Game<VirusTypes> = {
  id: 'virus',
  title: 'Virus',
  migrations: MIGRATIONS,
  boardSchema: BoardSchema,
  optionsParser: virusOptions,
  commandParser: virusCommand,
  seating({ bossPlayers, spy }) {
    const seats = { fewest: (spy ? 2 : 1) + bossPlayers, most: MOST_HEROES + bossPlayers };
    return spy || bossPlayers > 0
      ? { ...seats, kind: 'sides', opponents: bossPlayers }
      : { ...seats, kind: 'cooperative' };
  },
  isUntimed: ({ noRealTime }) => noRealTime,
  difficulty: ({ training, level }) => (training ? 'training' : `${level}`),
  optionsToSeat: (people) => ({ bossPlayers: Math.max(0, people - MOST_HEROES) }),
  randomOptions,
  whyCannotStart,

  start(options, seats, context) {
    const rules = rulesetOf(variantsOf(options));
    const heroes = seats.length - options.bossPlayers;
    const state = setUp(options, heroes, rules, context.random('setup'));
    if (options.spy) state.vault.roles = dealRoles(heroes, context.random('roles'));
    const play = playOn(state, context, rules);
    rules.onSetUp(play, options);
    // Bots make their own choices, and the training game teaches each of them.
    for (const { seat, orders } of state.board.heroes)
      if (options.quickPlay && !options.training && !seats[seat]?.isBot) orders.quickPlay = true;
    play.tell({ type: 'turnBegan', turn: 1, lead: state.board.lead });
    finish(advance(play));
    return state;
  },

  apply(draft, input, context) {
    const play = playOn(draft, context, rulesetOf(plain(draft.board.variants)));
    if (input.kind === 'time') {
      passTime(play);
    } else {
      const refusal = applyCommand(play, input.seat, input.command);
      if (refusal) return refusal;
    }
    context.goOn(advance(play));
    return undefined;
  },

  outcome: ({ board }) => board.ending && { winners: winningSeats(board) },
  dailyScore: ({ board }) => dailyScoreOf(board),

  hasOldCards: ({ board }) => board.oldCards === true,
  progress: progressOf,
  statistics: statisticsOf,
  isAwaited({ board }, seat) {
    const hero = board.heroes[seat];
    const hasYetToPass = board.phase === 'realTime' && hero?.status === 'inside' && !hero.done;
    const hasOpenThrow = Object.values(board.rounds).some(({ spender }) => spender === seat);
    return hasYetToPass || hasOpenThrow || board.awaited.some((one) => one.seat === seat);
  },
  clock: virusClock,
  publicView: ({ board }) => board,
  seatView,
  stage: stageOf,
  decidesForOthers: ({ type }) => type === 'hurry',
  bot(board, view, company) {
    const player = bossPlayerAt(board, view.seat);
    if (player) return bossBot(board, player, view);
    return heroBot(board, view, withoutOpponents(board, company));
  },
  botPause,
};
