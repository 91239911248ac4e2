import type { Game } from '#server/table/game.ts';
import type { Board, SeatView } from '#shared/games/necro-virus/board.ts';
import { BoardSchema } from '#shared/games/necro-virus/board.ts';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import { isAside, necroVirusCommand, stageOf } from '#shared/games/necro-virus/commands.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import { awaitedSeat } from '#shared/games/necro-virus/figures.ts';
import { whyIllegal } from '#shared/games/necro-virus/legality.ts';
import { MIGRATIONS } from '#shared/games/necro-virus/migrations.ts';
import { scoreOf } from '#shared/games/necro-virus/missions/scores.ts';
import type { NecroVirusOptions } from '#shared/games/necro-virus/options.ts';
import {
  MOST_SEATS,
  necroVirusOptions,
  TEAMS,
  whyCannotStart,
} from '#shared/games/necro-virus/options.ts';
import { bot, botPause } from './bots/bot.ts';
import { carryOut } from './engine/commands.ts';
import { playOn, view } from './engine/play.ts';
import { progressOf, statisticsOf } from './progress.ts';
import { setUp } from './setup.ts';
import type { NecroVirusState } from './state.ts';

export interface NecroVirusTypes {
  state: NecroVirusState;
  options: NecroVirusOptions;
  command: Command;
  fact: Fact;
  board: Board;
  view: SeatView;
}

export const necroVirus: Game<NecroVirusTypes> = {
  id: 'necro-virus',
  title: 'Necro Virus',
  migrations: MIGRATIONS,
  boardSchema: BoardSchema,
  optionsParser: necroVirusOptions,
  commandParser: necroVirusCommand,
  seating({ mission }) {
    const { mode, players } = MISSIONS[mission];
    const seats = { fewest: Math.min(...players), most: MOST_SEATS };
    return mode === 'teams'
      ? { ...seats, kind: 'teams', teams: TEAMS }
      : { ...seats, kind: mode === 'versus' ? 'freeForAll' : mode };
  },
  whyCannotStart,
  isUntimed: () => true,
  difficulty: ({ mission }) => mission,
  randomOptions: (seats, random) => ({
    mission: random.pick(
      MISSION_IDS.filter((mission) => MISSIONS[mission].players.includes(seats)),
    ),
    scatter: random.chance(0.7),
    reentry: random.chance(0.3),
  }),
  start: setUp,
  apply(draft, input, context) {
    if (input.kind !== 'command') return undefined;
    const play = playOn(draft, context);
    const refusal = whyIllegal(view(play), input.seat, input.command);
    if (!refusal) context.goOn(carryOut(play, input.seat, input.command));
    return refusal;
  },
  outcome: ({ board }) =>
    board.ending && {
      winners: [...board.ending.winners],
      ...(board.mode !== 'cooperative' && {
        scores: board.players.map((_, seat) => scoreOf(board, seat)),
      }),
    },
  progress: progressOf,
  statistics: statisticsOf,
  isAwaited: ({ board }, seat) => awaitedSeat(board) === seat,
  publicView: ({ board }) => board,
  seatView: (_state, seat) => ({ seat }),
  stage: stageOf,
  fitsAnyStage: isAside,
  bot,
  botPause,
};
