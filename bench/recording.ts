import { isDeepStrictEqual } from 'node:util';
import { parse } from 'zod/mini';
import { virus } from '#server/games/virus/game.ts';
import { playGame } from '#server/simulation/play-out.ts';
import { transition } from '#server/table/engine/transition.ts';
import type { Game } from '#server/table/game.ts';
import type { TableState } from '#server/table/state.ts';
import { range, required } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';
import {
  fullLobby,
  type Recording,
  replayedVirus,
  SEED,
  START,
  type Step,
  seedOf,
  type TimedCommand,
} from './replayed-game.ts';

/** As long as that of a browser's command ids. */
const ID_PREFIX = '1234567890-1234567890';

type Table = Omit<Recording, 'steps'>;
type Move = { seat: number } & Omit<TimedCommand, 'command'> & { command?: unknown };

/** Virus's tables take these in turn. */
const MIX = [
  { options: {}, bots: [] },
  { options: {}, bots: [2, 3] },
  { options: { spy: true }, bots: [] },
];

/** Answers each question about the creatures, as the players of a spy game do. */
const decidingVirus: typeof virus = {
  ...virus,
  bot(board, view, company) {
    const command = virus.bot(board, view, company);
    if (command?.type !== 'acceptRest') return command;
    return {
      type: 'answer',
      prompt: command.prompt,
      option: required(view.prompt, 'prompt').suggested,
    };
  },
};

/** Bots play every seat. The thinking of those in `bots` is noted, for the server to do again. */
function movesAt(game: Game, { number, options, seats }: Table, bots: number[]): Move[] {
  const moves: Move[] = [];
  const thoughts: NonNullable<Move['thoughts']> = [];
  const watched: Game = {
    ...game,
    // The recording is replayed in people's seats, to which a game may put other questions.
    start: (chosen, seated, context) =>
      game.start(
        chosen,
        seated.map((seat) => ({ ...seat, isBot: false })),
        context,
      ),
    bot(board, view, company) {
      const { seat } = view as { seat: number };
      if (bots.includes(seat)) thoughts.push({ seat, at: company.now });
      return game.bot(board, view, company);
    },
    apply(draft, input, context) {
      const { seat, command } = input.kind === 'time' ? { seat: 0, command: undefined } : input;
      moves.push({
        seat,
        command,
        at: context.now,
        ...(thoughts.length > 0 && { thoughts: thoughts.splice(0) }),
      });
      return game.apply(draft, input, context);
    },
  };
  const { error } = playGame(watched, { players: seats, options, seed: SEED }, number);
  if (error) throw new Error(error);
  return JSON.parse(JSON.stringify(moves));
}

/** The moves are run as a server will run them, to see what each sends. */
function recordingOf(game: Game, table: Table, moves: Omit<Move, 'thoughts'>[]): Recording {
  const deal = { game, seed: seedOf(table.number) };
  const boardOf = (state: TableState): object =>
    JSON.parse(JSON.stringify(game.publicView(required(state.game, 'game'))));
  let { state } = transition(deal, fullLobby(table), START, 0);
  let board = boardOf(state);
  const steps = moves.map(({ seat, at, command }, index): Step => {
    const request = { id: `${ID_PREFIX} ${index}`, stage: game.stage(board, seat), command };
    const change = transition(deal, state, { kind: 'command', seat, ...request }, at);
    if (change.refusal) throw new Error(`A recorded command was refused: ${change.refusal.code}`);
    const before = board;
    state = change.state;
    board = boardOf(state);
    const told = range(table.seats).filter((one) => factsFor(change.facts, one).length > 0);
    return {
      seat,
      at,
      request,
      news: told.length + (isDeepStrictEqual(before, board) ? 0 : table.seats),
    };
  });
  if (state.status !== 'ended') throw new Error(`Recorded game ${table.number} does not end`);
  return { ...table, steps };
}

export function recordVirus(number: number): Recording {
  const { options, bots } = required(MIX[number % MIX.length], 'kind of table');
  const table = { number, game: virus.id, options: parse(virus.optionsParser, options), seats: 4 };
  const moves = movesAt(table.options.spy ? decidingVirus : virus, table, bots);
  return recordingOf(
    replayedVirus,
    table,
    moves.map(({ seat, ...timed }) => ({ seat, at: timed.at, command: timed })),
  );
}

/** A game with no clock, at its default options, can be replayed as it is. */
export function recordUntimed(game: Game, number: number): Recording {
  const options = parse(game.optionsParser, {});
  const table = { number, game: game.id, options, seats: Math.min(4, game.seating(options).most) };
  return recordingOf(game, table, movesAt(game, table, []));
}
