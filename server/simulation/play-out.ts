import { createHash } from 'node:crypto';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import {
  botCommand,
  botKeepsWatch,
  botPause,
  type Deal,
  deadlineOf,
  transition,
} from '#server/table/engine/transition.ts';
import type { Game, Progress, Statistics } from '#server/table/game.ts';
import { newTableState, type TableInput, type TableState } from '#server/table/state.ts';
import { lowest, range, required } from '#shared/lists.ts';
import type { Outcome } from '#shared/table/listing.ts';

/**
 * No real game comes near this many inputs and looks at the clock, so one that reaches it is going
 * round in circles. A bot that only waits for its turn adds none, however many seats there are.
 */
const MOST_STEPS = 20_000;

export interface Plan {
  players: number;
  /** Parsed options, or `random` to draw them for each game. */
  options: unknown;
  seed: string;
}

export interface GameRecord {
  number: number;
  players: number;
  /** None if it failed or got stuck. */
  outcome?: Outcome & Pick<Progress, 'lostTo' | 'opponentWon'>;
  error?: string;
  digest: string;
  /** The turn in which each was reached. */
  milestones: Record<string, number>;
  statistics?: Statistics;
  milliseconds: number;
  /** How long each of the bots' commands took to choose. */
  decisions: number[];
}

/** Bots act at their human pace, in game time, so that they too must beat the clock. */
function playOut(deal: Deal, options: unknown, players: number, record: GameRecord): TableState {
  const { game } = deal;
  const seats = range(players).map((seat) => ({ name: `Bot ${seat + 1}` }));
  let state = newTableState({ options, listed: false, botPace: 'human', seats });
  const thinkingUntil = new Map<number, number>();
  let steps = 0;
  const history = { commands: [] as unknown[], facts: [] as unknown[] };
  const think = (seat: number, now: number): void => {
    if (!thinkingUntil.has(seat)) thinkingUntil.set(seat, now + botPause(game, state, seat, now));
  };
  const apply = (input: TableInput, now: number): void => {
    const change = transition(deal, state, input, now, false);
    if (change.refusal) throw new Error(`${JSON.stringify(input)}: ${change.refusal.message}`);
    state = change.state;
    if (input.kind === 'command') history.commands.push(input.command);
    history.facts.push(...change.facts.map(({ fact }) => fact));
    steps += 1;
    const { turn, milestones } = game.progress(game.publicView(required(state.game, 'game')));
    for (const name of milestones) record.milestones[name] ??= turn;
    for (const seat of range(players)) think(seat, now);
  };

  apply({ kind: 'request', seat: 0, request: { type: 'start' } }, 0);
  while (state.status === 'playing' && steps < MOST_STEPS) {
    const deadline = deadlineOf(game, state) ?? Number.POSITIVE_INFINITY;
    const [seat, now] = lowest([...thinkingUntil], ([, until]) => until) ?? [];
    if (seat === undefined || now === undefined || deadline <= now) {
      if (!Number.isFinite(deadline)) break;
      apply({ kind: 'time' }, deadline);
      continue;
    }
    thinkingUntil.delete(seat);
    const began = performance.now();
    const command = botCommand(game, state, seat, now);
    if (command !== undefined) {
      record.decisions.push(performance.now() - began);
      apply({ kind: 'command', seat, command }, now);
    } else if (botKeepsWatch(game, state, seat)) {
      steps += 1;
      think(seat, now);
    }
  }
  record.statistics = game.statistics?.(history.commands, history.facts);
  return state;
}

/** One game of a plan. The same number always gives the same game. */
export function playGame(game: Game, { players, options, seed }: Plan, number: number): GameRecord {
  const record: GameRecord = {
    number,
    players,
    digest: '',
    milestones: {},
    milliseconds: 0,
    decisions: [],
  };
  const deal = { game, seed: seedFrom(`${seed} ${number}`) };
  const began = performance.now();
  try {
    const drawn =
      options === 'random'
        ? game.randomOptions(players, openStream(deal.seed, 'options', {}))
        : options;
    const final = required(playOut(deal, drawn, players, record).game, 'game');
    const { lostTo, opponentWon } = game.progress(game.publicView(final));
    const outcome = game.outcome(final);
    record.outcome = outcome && { ...outcome, lostTo, opponentWon };
    record.digest = createHash('sha256').update(JSON.stringify(final)).digest('hex');
  } catch (error) {
    record.error = error instanceof Error ? error.stack : String(error);
  }
  record.milliseconds = performance.now() - began;
  return record;
}
