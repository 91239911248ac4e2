import { isDeepStrictEqual } from 'node:util';
import { virus } from '#server/games/virus/game.ts';
import { playGame } from '#server/simulation/play-out.ts';
import { type Transition, transition } from '#server/table/engine/transition.ts';
import type { Game } from '#server/table/game.ts';
import type { TableInput, TableState } from '#server/table/state.ts';
import { range, required } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';
import type { CommandRequest } from '#shared/table/protocol.ts';
import {
  fullLobby,
  OPTIONS,
  replayedVirus,
  SEATS,
  SEED,
  START,
  seedOf,
  type TimedCommand,
} from './replayed-game.ts';

/** As long as that of a browser's command ids. */
const ID_PREFIX = '1234567890-1234567890';

export interface Step {
  seat: number;
  /** Game time, which is also the pace of a practised player. */
  at: number;
  request: CommandRequest;
  /** How many patches and lists of facts it sends to the four players together. */
  news: number;
}

export interface Recording {
  number: number;
  steps: Step[];
  /** What a journal would be given, from the start on. */
  history: { input: TableInput; change: Transition }[];
}

function botInputs(number: number): { seat: number; timed: TimedCommand }[] {
  const inputs: { seat: number; timed: TimedCommand }[] = [];
  const watched: typeof virus = {
    ...virus,
    // The recording is replayed in people's seats, to which quick play puts other questions.
    start: (options, seats, context) =>
      virus.start(
        options,
        seats.map((seat) => ({ ...seat, isBot: false })),
        context,
      ),
    apply(draft, input, context) {
      const at = context.now;
      if (input.kind === 'time') inputs.push({ seat: 0, timed: { at } });
      else inputs.push({ seat: input.seat, timed: { at, command: input.command } });
      return virus.apply(draft, input, context);
    },
  };
  const { error } = playGame(watched, { players: SEATS, options: OPTIONS, seed: SEED }, number);
  if (error) throw new Error(error);
  return JSON.parse(JSON.stringify(inputs));
}

/** Bots play a game, which is then run again as a server will run it, to see what each step sends. */
export function record(number: number): Recording {
  const game: Game = replayedVirus;
  const deal = { game, seed: seedOf(number) };
  const boardOf = (state: TableState): object =>
    JSON.parse(JSON.stringify(game.publicView(required(state.game, 'game'))));
  const started = transition(deal, fullLobby(), START, 0);
  const history: Recording['history'] = [{ input: START, change: started }];
  let { state } = started;
  let board = boardOf(state);

  const steps = botInputs(number).map(({ seat, timed }, index): Step => {
    const request = { id: `${ID_PREFIX} ${index}`, stage: game.stage(board, seat), command: timed };
    const input: TableInput = { kind: 'command', seat, ...request };
    const change = transition(deal, state, input, timed.at);
    if (change.refusal) throw new Error(`A recorded command was refused: ${change.refusal.code}`);
    history.push({ input, change });
    const before = board;
    state = change.state;
    board = boardOf(state);
    const told = range(SEATS).filter((one) => factsFor(change.facts, one).length > 0);
    const news = told.length + (isDeepStrictEqual(before, board) ? 0 : SEATS);
    return { seat, at: timed.at, request, news };
  });
  if (state.status !== 'ended') throw new Error(`Recorded game ${number} does not end`);
  return { number, steps, history };
}
