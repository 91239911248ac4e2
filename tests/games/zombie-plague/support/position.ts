import { give, reveal } from '#server/games/zombie-plague/cards/cards.ts';
import { setFate } from '#server/games/zombie-plague/humans/fates.ts';
import { HORDE } from '#server/games/zombie-plague/state.ts';
import { nextTurn } from '#server/games/zombie-plague/turn/turns.ts';
import { isWeapon } from '#shared/games/zombie-plague/content/cards.ts';
import { CARD_NAMES } from '#shared/games/zombie-plague/content/decks.ts';
import { CAR, SEARCH_SQUARES } from '#shared/games/zombie-plague/content/map.ts';
import { DIRECTIONS } from '#shared/games/zombie-plague/map/grid.ts';
import { isGround, OUTER_OPENINGS, openingsOf } from '#shared/games/zombie-plague/map/house.ts';
import { count } from '#shared/lists.ts';
import { TestGame } from './game.ts';

export { TestGame } from './game.ts';

export const ALL_SEARCHED = Object.values(SEARCH_SQUARES);
export const OUTER_SEAL = OUTER_OPENINGS.map(({ id }) => id);

const MARKS = ['wound', 'infected', 'empty', 'secret'];

function addFigure(play, id, text) {
  const { board } = play;
  const [square, facing, ...words] = text.split(' ');
  const isKnown = (word) => MARKS.includes(word) || CARD_NAMES.includes(word);
  const isOnMap = isGround(board, square) || square === CAR;
  if (!isOnMap || !DIRECTIONS.includes(facing) || !words.every(isKnown)) {
    throw new Error(`${id} cannot be put at "${text}"`);
  }
  const figure = { id, square, facing, points: 0, cards: [] };
  for (const face of words.filter((word) => !MARKS.includes(word))) {
    give(play, figure, face);
    const card = figure.cards.at(-1);
    card.empty = words.includes('empty') && isWeapon(face);
    if (!words.includes('secret')) reveal(play, card);
  }
  if (id.startsWith('z')) {
    board.zombies[id] = figure;
    board.zombiesMade = Math.max(board.zombiesMade, Number(id.slice(1)));
    return;
  }
  setFate(play, id, 'alive');
  const { seat } = board.roster.find((member) => member.id === id);
  const wounds = count(words, (word) => word === 'wound');
  board.humans[id] = {
    ...figure,
    seat,
    wounds,
    infected: words.includes('infected'),
    searched: [],
  };
}

/** Zombies for `position`, numbered from `first`, on these squares and all facing one way. */
export function horde(squares, facing = 'north', first = 1) {
  return Object.fromEntries(squares.map((square, at) => [`z${first + at}`, `${square} ${facing}`]));
}

/**
 * A game on the real map, at the start of a turn of round 1. The figures are given by id, as
 * `{ h0: 'F7 north pistol', z1: 'F5 south' }`: a square, a facing, and any of cards' names, `wound`
 * for each wound, `infected`, `empty` for its gun and `secret` for all its cards. Humans who are
 * left out are dead. The settings are the game's options and:
 * - `seats`: 2 unless given, so that seat 0 has h0 to h3 and seat 1 the zombies;
 * - `cards`: the whole search deck, first drawn first;
 * - `turn`: a human's id, or 'zombies' for the horde with nothing to spawn;
 * - `dice` that the start of that turn rolls, `seed`, and `board` for any other public field.
 */
export function position(figures, settings = {}) {
  const { seats = 2, cards, turn, dice = [], seed, board: fields, ...options } = settings;
  return TestGame.start(seats, options, seed)
    .roll(...dice)
    .arrange((play) => {
      const { board, vault } = play;
      Object.assign(board, { round: 1 }, structuredClone(fields));
      const openings = openingsOf(board).map(({ id }) => id);
      if (!board.barricades.every((id) => openings.includes(id))) throw new Error('No opening');
      for (const member of board.roster) member.fate = 'dead';
      for (const [id, text] of Object.entries(figures)) addFigure(play, id, text);
      if (cards) vault.deck = cards.toReversed();
      board.cardsLeft = vault.deck.length;
      if (turn === 'zombies') board.omens.push('quietStreet');
      const turns = [...board.roster.map(({ id }) => id), HORDE];
      vault.turns = turns.slice(turn === 'zombies' ? -1 : Math.max(0, turns.indexOf(turn)));
      nextTurn(play);
    })
    .forgetFacts();
}

/** With h3 far off in the garden, so that neither a spent turn nor a lost human ends the round. */
export function withBystander(figures, settings = {}) {
  return position({ ...figures, h3: 'A14 north' }, settings);
}

/** With h0 about to search the bookcase, and this deck. */
export function searching(cards, figures = {}, settings = {}) {
  return withBystander({ h0: 'E5 west', ...figures }, { ...settings, cards });
}
