import { hasWon } from '#shared/games/virus/turn/victory.ts';
import { distinct, range } from '#shared/lists.ts';
import { A, afterClock, QUIET, scenario, TestGame } from './scenario.ts';

/** A hero's settings: one wound from death at level 1, or already carrying a hidden infection. */
export const DYING = { wounds: 7 };
export const INFECTED = { wounds: [{ faceUp: false, infected: true }] };

export const TRAP_MARK = { ...QUIET, trapMark: true };

export const SEEDS = range(12).map((index) => `seed ${index}`);

/** The values that one field takes among the options of a seat's prompt. */
export const offered = (game, field, seat = A) =>
  distinct(game.prompt(seat).options.map((option) => option[field]));

export const winners = ({ board }, seats = board.heroes.length) =>
  range(seats).filter((seat) => hasWon(board, seat));

/** Puts these cards, each as 'red bend', in place of the room deck. The first is on top. */
export const stackingRooms =
  (...cards) =>
  ({ vault }) => {
    vault.roomDeck = cards
      .map((text, at) => ({
        id: `deck${at}`,
        colour: text.split(' ')[0],
        shape: text.split(' ')[1],
      }))
      .reverse();
  };

export const crown = (creature, card = 0) => ({ type: 'crown', creature, card });
export const moveBoss = (to) => ({ type: 'moveBoss', to });
export const drive = (cell) => ({ type: 'driveGroup', cell });
export const mutate = (creature, figure, card = 0) => ({ type: 'mutate', creature, figure, card });

const ONE_HAND = { hands: [['dazzling', 'piercing']] };

/** The drawn position with one Boss player, unless `hands` seats two, and its clock just started. */
export const bossGame = (map, settings) => scenario(map, { ...ONE_HAND, ...settings });

/** The same at the first Boss player's go before the groups move. */
export const openingGo = (map, settings) => afterClock(map, { ...ONE_HAND, ...settings });

/** Plays on by suggestions to the first go in which a Boss moves for free. */
export function toClosingGo(game) {
  while (!game.board.bossPlayers.some(({ go }) => go === 'closing'))
    game.answer(game.awaited[0][0]);
  return game;
}

export const closingGo = (map, settings) => toClosingGo(openingGo(map, settings));

/** The room cards of a game as it is set up, in the deck, the displays and on the map, that match. */
export function roomsDealt(heroes, options, matches) {
  const { board, vault } = TestGame.start(heroes, options);
  const held = board.heroes.flatMap(({ display }) => display);
  return [...vault.roomDeck, ...held, ...Object.values(board.rooms)].filter(matches);
}
