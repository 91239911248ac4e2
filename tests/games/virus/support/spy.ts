import { scenario } from './scenario.ts';

/**
 * The clues of the spy tests, by name. Most are played in a row of four rooms, red at its west end
 * and blue at its east, of which these clues match:
 *
 *                  [red]-[ ]-[ ]-[blue]
 *     BESIDE_RED          x
 *     BESIDE_BLUE             x
 *     TWO_OPENINGS        x   x
 *     DEAD_END       x             x
 *     MIDDLE         x    x
 *     WINGS                   x    x
 *     EAST, EMPTY    x    x   x    x
 *     WEST
 */
export const CLUE = {
  TWO_OPENINGS: 3,
  DEAD_END: 4,
  DOOR: 9,
  BREACH: 10,
  WEST: 13,
  EAST: 14,
  MIDDLE: 17,
  WINGS: 18,
  BESIDE_BLUE: 21,
  BESIDE_RED: 23,
  EMPTY: 25,
};

export const claim = (card, clue) => ({ type: 'claim', card, clue });
export const withdraw = (card) => ({ type: 'claim', card });
export const share = (card) => ({ type: 'shareClue', card });
export const trust = (cards, cell) => ({ type: 'trustClaims', cards, cell });

/** A hidden clue that is claimed to be what it is. */
export const honest = (clue) => ({ clue, claim: clue });

/** The drawn position as a spy game, with its clock just started. */
export const spyGame = (map, settings) => scenario(map, { spy: true, ...settings });

/** The ids of the cards on whose claims the token rests. */
export const underToken = ({ board }) =>
  board.hiddenClues.filter((card) => card.underToken).map(({ id }) => id);
