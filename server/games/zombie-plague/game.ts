import type { Game } from '#server/table/game.ts';
import { type Board, BoardSchema } from '#shared/zombie-plague/board.ts';
import { type Command, stageOf, zombiePlagueCommand } from '#shared/zombie-plague/commands.ts';
import { DECKS } from '#shared/zombie-plague/content/decks.ts';
import type { Fact } from '#shared/zombie-plague/facts.ts';
import { awaitedSeats } from '#shared/zombie-plague/figures.ts';
import { MIGRATIONS } from '#shared/zombie-plague/migrations.ts';
import {
  HORDE_RUNNERS,
  MOST_SEATS,
  optionsAtStart,
  type ZombiePlagueOptions,
  zombiePlagueOptions,
} from '#shared/zombie-plague/options.ts';
import { haveHumansWon } from '#shared/zombie-plague/refuges.ts';
import { type SeatView, seatView } from '#shared/zombie-plague/views.ts';
import { bot, botPause } from './bots/bot.ts';
import { progressOf } from './progress.ts';
import { obey } from './rules/commands.ts';
import { playOn } from './rules/play.ts';
import { setUp } from './setup.ts';
import type { ZombiePlagueState } from './state.ts';

export interface ZombiePlagueTypes {
  state: ZombiePlagueState;
  options: ZombiePlagueOptions;
  command: Command;
  fact: Fact;
  board: Board;
  view: SeatView;
}

export const zombiePlague: Game<ZombiePlagueTypes> = {
  id: 'zombie-plague',
  migrations: MIGRATIONS,
  boardSchema: BoardSchema,
  optionsParser: zombiePlagueOptions,
  commandParser: zombiePlagueCommand,
  seatLimit: () => MOST_SEATS,
  opponents: ({ zombies }) => Number(zombies === 'player'),
  isCooperative: ({ zombies, epilogue }) => zombies !== 'player' && !epilogue,
  isUntimed: () => true,
  optionsAtStart,
  judgeStart: () => undefined,

  randomOptions(seats, random) {
    const epilogue = random.chance(0.3);
    const options = {
      zombies: random.pick(HORDE_RUNNERS),
      deck: random.pick(DECKS),
      shortGame: random.chance(0.3),
      epilogue,
      rising: epilogue && random.chance(0.5),
    };
    return optionsAtStart(options, seats);
  },

  start: (options, seats, context) => setUp(options, seats, context.random('deck')),
  apply: (draft, input, context) =>
    input.kind === 'command' ? obey(playOn(draft, context), input.seat, input.command) : undefined,
  outcome: ({ board }) => board.ending && { teamWon: haveHumansWon(board) },
  progress: progressOf,
  isAwaited: ({ board }, seat) => awaitedSeats(board).includes(seat),
  publicView: ({ board }) => board,
  seatView,
  stage: stageOf,
  bot,
  botPause,
};
