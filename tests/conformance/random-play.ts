import { produce } from 'immer';
import { parse } from 'zod/mini';
import { openStream, type Random, seedFrom } from '#server/table/engine/random.ts';
import {
  botCommand,
  type Deal,
  deadlineOf,
  type Transition,
  transition,
} from '#server/table/engine/transition.ts';
import type { Game } from '#server/table/game.ts';
import { newTableState, type TableInput, type TableState } from '#server/table/state.ts';
import { range } from '#shared/lists.ts';
import type { Kit } from './kit.ts';

/** Far more than any game takes, so one that gets here is going round in circles. */
const MOST_STEPS = 20_000;
const LONG_WAIT_MS = 30_000;
const START = { kind: 'request', seat: 0, request: { type: 'start' } } as const;

export interface Step {
  /** Says where this is, for the message of a failure. */
  place: string;
  before: TableState;
  input: TableInput;
  now: number;
  change: Transition;
}

export interface Recording {
  name: string;
  deal: Deal;
  first: TableState;
  last: TableState;
  accepted: Step[];
  refused: Step[];
}

function started(deal: Deal, kit: Kit, players: number, options, random: Random): TableState {
  const seats = range(players).map((seat) => ({ name: `Seat ${seat}`, standIn: false }));
  const lobby = newTableState({ options, listed: false, botPace: 'instant', seats });
  const { state } = transition(deal, lobby, START, 0);
  return random.chance(0.75) ? produce(state, (draft) => kit.enrich(draft.game, random)) : state;
}

/** Plays one game by the kit's proposals, mixed with the bot's moves so that it gets somewhere. */
export function playAtRandom(
  game: Game,
  kit: Kit,
  players: number,
  number: number,
  mix?: object,
): Recording {
  const name = `${game.id}, ${players} seats, game ${number} ${JSON.stringify(mix) ?? ''}`;
  const deal = { game, seed: seedFrom(name) };
  const random = openStream(deal.seed, 'random play', {});
  const options = mix ? parse(game.optionsParser, mix) : game.randomOptions(players, random);
  const first = started(deal, kit, players, options, random);
  const played: Recording = { name, deal, first, last: first, accepted: [], refused: [] };
  const botShare = random.pick([0.1, 0.4, 0.8]);
  const idleness = random.pick([0.01, 0.01, 0.3]);
  let now = 0;
  /** Most attempts of a turn-based game are out of turn, and leave the state that has been seen. */
  let examined: TableState | undefined;

  const attempt = (input: TableInput): boolean => {
    const place = `${name}, input ${played.accepted.length}: ${JSON.stringify(input)}`;
    try {
      const change = transition(deal, played.last, input, now);
      const step = { place, before: played.last, input, now, change };
      (change.refusal ? played.refused : played.accepted).push(step);
      played.last = change.state;
      return !change.refusal;
    } catch (cause) {
      throw new Error(`The rules threw at ${place}`, { cause });
    }
  };

  for (let steps = 0; steps < MOST_STEPS && played.last.status === 'playing'; steps++) {
    const state = played.last;
    const deadline = deadlineOf(game, state);
    const botMove = (seat: number) => botCommand(game, state, seat, now);
    const isStuck = () => range(players).every((seat) => botMove(seat) === undefined);
    if (state !== examined && deadline === undefined && isStuck()) {
      throw new Error(`${name} is at a dead end after ${played.accepted.length} inputs`);
    }
    examined = state;

    now += random.chance(idleness) ? LONG_WAIT_MS : random.below(Math.ceil(2000 / players));
    if (deadline !== undefined && now >= deadline) {
      now = Math.max(deadline, state.time);
      attempt({ kind: 'time' });
      continue;
    }
    const seat = random.below(players);
    // Here a bot would wave through the very decisions that are to be tried.
    const commands = random.chance(kit.isDeciding(state.game) ? 0.02 : botShare)
      ? [botMove(seat)].filter((command) => command !== undefined)
      : kit.propose(state.game, seat, now, random);
    commands.some((command) => attempt({ kind: 'command', seat, command }));
  }
  return played;
}
