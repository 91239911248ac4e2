import type { Random } from '#server/table/engine/random.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { cardsOf } from '#shared/games/zombie-plague/content/decks.ts';
import { humansEach, type ZombiePlagueOptions } from '#shared/games/zombie-plague/options.ts';
import { range, repeat } from '#shared/lists.ts';
import type { ZombiePlagueState } from './state.ts';

/** ZP-6 to ZP-8, and ZP-53. */
export function setUp(
  options: ZombiePlagueOptions,
  seats: number,
  random: Random,
): ZombiePlagueState {
  const hasZombiePlayer = options.zombies === 'player';
  const humanSeats = seats - Number(hasZombiePlayer);
  const owners = range(humanSeats).flatMap((seat) => repeat(seat, humansEach(humanSeats)));
  const deck = random.shuffled(cardsOf(options.deck));
  const board: Board = {
    deck: options.deck,
    shortGame: options.shortGame,
    withEpilogue: options.epilogue,
    rising: options.epilogue && options.rising,
    zombieSide: hasZombiePlayer ? [humanSeats] : [],
    round: 0,
    phase: 'ordering',
    promptsAsked: 0,
    undoable: 0,
    agreed: [],
    conceded: [],
    edges: [],
    zombiesToPlace: 0,
    zombiesMade: 0,
    roster: owners.map((seat, number) => ({ id: `h${number}`, seat, fate: 'arriving' })),
    humans: {},
    zombies: {},
    barricades: [],
    searched: [],
    flares: {},
    cardsLeft: deck.length,
    discards: [],
    omens: [],
  };
  if (options.zombies !== 'automatic') board.hordeSeat = hasZombiePlayer ? humanSeats : 0;
  return { board, vault: { deck, faces: {}, turns: [], hordeAccepted: false, undo: [] } };
}
