import type { Game } from '#server/table/game.ts';
import { type Board, BoardSchema } from '#shared/games/zombie-plague/board.ts';
import {
  type Command,
  stageOf,
  zombiePlagueCommand,
} from '#shared/games/zombie-plague/commands.ts';
import { DECKS } from '#shared/games/zombie-plague/content/decks.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { awaitedSeats } from '#shared/games/zombie-plague/figures.ts';
import { whyIllegal } from '#shared/games/zombie-plague/legality.ts';
import { MIGRATIONS } from '#shared/games/zombie-plague/migrations.ts';
import {
  HORDE_RUNNERS,
  MOST_SEATS,
  optionsAtStart,
  type ZombiePlagueOptions,
  zombiePlagueOptions,
} from '#shared/games/zombie-plague/options.ts';
import { type SeatView, seatView } from '#shared/games/zombie-plague/views.ts';
import { bot, botPause } from './bots/bot.ts';
import { carryOut } from './engine/commands.ts';
import { boardSnapshot, playOn } from './engine/play.ts';
import { progressOf } from './progress.ts';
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
  title: 'Zombie Plague',
  migrations: MIGRATIONS,
  boardSchema: BoardSchema,
  optionsParser: zombiePlagueOptions,
  commandParser: zombiePlagueCommand,
  seating({ zombies, epilogue }) {
    const opponents = Number(zombies === 'player');
    const seats = { fewest: 1 + opponents, most: MOST_SEATS };
    // In the epilogue the humans may turn on each other.
    return opponents > 0 || epilogue
      ? { ...seats, kind: 'sides', opponents }
      : { ...seats, kind: 'cooperative' };
  },
  isUntimed: () => true,
  difficulty: ({ deck }) => deck,
  optionsAtStart,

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

  start: (options, seats, context) => setUp(options, seats.length, context.random('deck')),
  apply(draft, input, context) {
    if (input.kind !== 'command') return undefined;
    const play = playOn(draft, context);
    const refusal = whyIllegal(boardSnapshot(play), input.seat, input.command);
    if (!refusal) context.goOn(carryOut(play, input.seat, input.command));
    return refusal;
  },
  outcome: ({ board }) => board.ending && { winners: [...board.ending.winners] },
  progress: progressOf,
  isAwaited: ({ board }, seat) => awaitedSeats(board).includes(seat),
  publicView: ({ board }) => board,
  seatView,
  stage: stageOf,
  fitsAnyStage: ({ type }) => type === 'call',
  bot,
  botPause,
};
