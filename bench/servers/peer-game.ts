import { transition } from '#server/table/engine/transition.ts';
import type { Game } from '#server/table/game.ts';
import type { TableState } from '#server/table/state.ts';
import { required } from '#shared/lists.ts';
import { type AddressedFact, factsFor } from '#shared/table/facts.ts';
import type { CommandRequest } from '#shared/table/protocol.ts';
import { requireFromPeer } from '../peer-package.ts';
import { fullLobby, type Recording, replayedVirus, START, seedOf } from '../replayed-game.ts';

const { ActivePlayers, INVALID_MOVE } = requireFromPeer('boardgame.io/core') as {
  ActivePlayers: { ALL: object };
  INVALID_MOVE: string;
};
const { original } = requireFromPeer('immer') as { original<Value>(draft: Value): Value };

interface Match {
  recording: number;
  table: TableState;
  moves: number;
  /** Those of the last move. */
  facts: AddressedFact[];
}

interface Seated {
  G: Match;
  playerID: string;
}

const game: Game = replayedVirus;
const seeds: Uint8Array[] = [];

function dealOf(recording: number) {
  seeds[recording] ??= seedOf(recording);
  return { game, seed: seeds[recording] };
}

const keyedCopies = new WeakMap<object, object>();

/**
 * The peer compares lists by edit distance, which is slow, so it is given objects keyed by index.
 * A part that has not changed stays the same object, which it skips.
 */
function keyed(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const known = keyedCopies.get(value);
  if (known) return known;
  const copy: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(value)) copy[key] = keyed(part);
  keyedCopies.set(value, copy);
  return copy;
}

function play({ G, playerID }: Seated, request: CommandRequest): Match | string {
  // The rules make a draft of their own, and one draft inside another would be slow.
  const { recording, table, moves } = original(G);
  const input = { kind: 'command', seat: Number(playerID), ...request } as const;
  const { state, facts, refusal } = transition(dealOf(recording), table, input, 0, false);
  return refusal ? INVALID_MOVE : { recording, table: state, moves: moves + 1, facts };
}

function playerView({ G: { table, moves, facts }, playerID }: Seated): object {
  const [state, seat] = [required(table.game, 'game'), Number(playerID)];
  const known = factsFor(facts, seat);
  return {
    board: keyed(game.publicView(state)),
    seat: keyed(game.seatView(state, seat)),
    // Under a new key they are sent whole, which is shorter than their difference from the last.
    facts: known.length > 0 ? { [moves]: known } : {},
  };
}

/** Our rules as a boardgame.io game, with every setting that makes it faster or its patches smaller. */
export const peerGame = {
  name: 'virus',
  deltaState: true,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup(_context: unknown, table: Omit<Recording, 'steps'>): Match {
    const { number: recording } = table;
    const { state, facts } = transition(dealOf(recording), fullLobby(table), START, 0, false);
    return { recording, table: state, moves: 0, facts };
  },
  moves: { play: { move: play, client: false, noLimit: true } },
  playerView,
};
