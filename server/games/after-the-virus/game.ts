import type { Game } from '#server/table/game.ts';
import { type Board, BoardSchema, type SeatView } from '#shared/games/after-the-virus/board.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import {
  afterTheVirusCommand,
  type Command,
  stageOf,
} from '#shared/games/after-the-virus/commands.ts';
import { MISSION_IDS } from '#shared/games/after-the-virus/content/missions.ts';
import type { Fact } from '#shared/games/after-the-virus/facts.ts';
import { MIGRATIONS } from '#shared/games/after-the-virus/migrations.ts';
import { missionAfter, winOf } from '#shared/games/after-the-virus/missions/campaign.ts';
import {
  type AfterTheVirusOptions,
  afterTheVirusOptions,
  DIFFICULTIES,
  MOST_SEATS,
} from '#shared/games/after-the-virus/options.ts';
import { isAwaited } from '#shared/games/after-the-virus/turn/choices.ts';
import { bot, botPause } from './bots/bot.ts';
import { applyCommand } from './engine/commands.ts';
import { seatsOf } from './engine/play.ts';
import { progressOf, statisticsOf } from './progress.ts';
import { setUp } from './setup.ts';
import type { AfterTheVirusState } from './state.ts';

export interface AfterTheVirusTypes {
  state: AfterTheVirusState;
  options: AfterTheVirusOptions;
  command: Command;
  fact: Fact;
  board: Board;
  view: SeatView;
}

export const afterTheVirus: Game<AfterTheVirusTypes> = {
  id: 'after-the-virus',
  title: 'After the Virus',
  migrations: MIGRATIONS,
  boardSchema: BoardSchema,
  optionsParser: afterTheVirusOptions,
  commandParser: afterTheVirusCommand,

  seating: () => ({ kind: 'cooperative', fewest: 1, most: MOST_SEATS }),
  isUntimed: () => true,
  difficulty: ({ difficulty }) => difficulty,
  randomOptions: (_seats, random) => ({
    mission: random.pick(MISSION_IDS),
    difficulty: random.pick(DIFFICULTIES),
    undo: random.chance(0.3),
  }),

  start: (options, seats, context) => setUp(options, seats.length, context.random('characters')),
  apply: (draft, input, context) =>
    input.kind === 'command'
      ? applyCommand(seatsOf(draft, context), input.seat, input.command)
      : undefined,
  outcome: ({ board: { ending, players } }) =>
    ending && { winners: ending.cause === 'goal' ? [...players.keys()] : [] },
  campaign: {
    winOf: ({ board }, seat) => winOf(board, seat),
    nextOptions: (options, { board }) => ({ ...options, mission: missionAfter(board) }),
  },
  progress: progressOf,
  statistics: statisticsOf,
  isAwaited: ({ board }, seat) => isAwaited(board, playerAt(board, seat)),

  publicView: ({ board }) => board,
  seatView: (_state, seat) => ({ seat }),
  stage: stageOf,
  fitsAnyStage: ({ type }) => type === 'call' || type === 'concede',

  bot,
  botPause,
};
