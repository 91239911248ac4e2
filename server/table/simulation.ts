import { createHash } from 'node:crypto';
import { range } from '#shared/lists.ts';
import type { Game } from './game.ts';
import { openStream, seedFrom } from './random.ts';
import { newTableState, type TableInput, type TableState } from './state.ts';
import { botCommand, type Deal, deadlineOf, transition } from './transition.ts';

/** No real game comes near this many inputs, so one that reaches it is going round in circles. */
const MOST_INPUTS = 20_000;

export interface SimulationPlan {
  game: Game;
  players: number;
  /** Parsed options, or `random` to draw them for each game. */
  options: unknown;
  games: number;
  seed: string;
}

export interface SimulationReport {
  games: number;
  wins: number;
  errors: number;
  stuck: number;
  digest: string;
  /** What went wrong, for the first few games in which something did. */
  problems: string[];
}

/** Bots take turns to act. When none has anything to do, time jumps to the next deadline. */
function playOut(deal: Deal, options: unknown, players: number): TableState {
  const seats = range(players).map((seat) => ({ name: `Bot ${seat + 1}` }));
  let state = newTableState({ options, listed: false, botPace: 'instant', seats });
  let inputs = 0;
  const apply = (input: TableInput, now: number): void => {
    const change = transition(deal, state, input, now);
    if (change.refusal) throw new Error(`${JSON.stringify(input)}: ${change.refusal.message}`);
    state = change.state;
    inputs += 1;
  };

  apply({ kind: 'request', seat: 0, request: { type: 'start' } }, 0);
  while (state.status === 'playing' && inputs < MOST_INPUTS) {
    const before = inputs;
    for (const seat of range(players)) {
      const command = botCommand(deal.game, state, seat);
      if (command !== undefined) apply({ kind: 'command', seat, command }, state.time);
    }
    if (inputs > before) continue;
    const deadline = deadlineOf(deal.game, state);
    if (deadline === undefined) break;
    apply({ kind: 'time' }, deadline);
  }
  return state;
}

export function simulate({
  game,
  players,
  options,
  games,
  seed,
}: SimulationPlan): SimulationReport {
  const tally = { games, wins: 0, errors: 0, stuck: 0 };
  const problems: string[] = [];
  const digest = createHash('sha256');
  for (const number of range(games)) {
    const deal = { game, seed: seedFrom(`${seed} ${number}`) };
    try {
      const drawn =
        options === 'random'
          ? game.randomOptions(players, openStream(deal.seed, 'options', {}))
          : options;
      const final = playOut(deal, drawn, players).game;
      const outcome = final && game.outcome(final);
      digest.update(JSON.stringify(final));
      if (outcome?.heroesWon) tally.wins += 1;
      if (outcome) continue;
      tally.stuck += 1;
      problems.push(`Game ${number + 1} got stuck.`);
    } catch (error) {
      tally.errors += 1;
      problems.push(`Game ${number + 1} failed: ${error instanceof Error ? error.stack : error}`);
    }
  }
  return { ...tally, digest: digest.digest('hex'), problems: problems.slice(0, 5) };
}
