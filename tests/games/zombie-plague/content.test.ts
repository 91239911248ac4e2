import { expect, test } from 'vitest';
import { BAD_EVENTS, GOOD_EVENTS, ITEMS } from '#shared/games/zombie-plague/content/cards.ts';
import { CARD_NAMES, COPIES, cardsOf, DECKS } from '#shared/games/zombie-plague/content/decks.ts';
import { EDGES, PAVING, ROOMS, SEARCH_SQUARES } from '#shared/games/zombie-plague/content/map.ts';
import { WEAPONS } from '#shared/games/zombie-plague/content/weapons.ts';
import { facedOpenings, facedSearchSquare } from '#shared/games/zombie-plague/humans/actions.ts';
import { squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import {
  CAR_DOORS,
  isGround,
  linksFrom,
  openingsOf,
  roomAt,
  SQUARES,
  searchSquares,
} from '#shared/games/zombie-plague/map/house.ts';
import { routesFrom } from '#shared/games/zombie-plague/map/routes.ts';
import { sum } from '#shared/lists.ts';
import { position } from './support/position.ts';

const STRONG = ['assaultRifle', 'chainmailSuit', 'flamethrower', 'molotovCocktail', 'riotShield'];

test('ZP-5 ZP-7 the box has 67 cards, each of them one of event, item and weapon', () => {
  expect(sum(CARD_NAMES, (name) => COPIES[name][0])).toBe(67);
  const kinds = [...GOOD_EVENTS, ...BAD_EVENTS, ...ITEMS, ...Object.keys(WEAPONS)];
  expect(kinds.toSorted()).toEqual(CARD_NAMES.toSorted());
});

test.each(DECKS)(
  'ZP-7 the %s deck has about 40 cards or fewer, with both compulsory ones',
  (deck) => {
    const cards = cardsOf(deck);
    expect(cards.length).toBeLessThanOrEqual(40);
    expect(cards.length).toBeGreaterThanOrEqual(30);
    expect(cards.filter((card) => card === 'carKeys' || card === 'theCellar')).toEqual([
      'carKeys',
      'theCellar',
    ]);
  },
);

test('ZP-7 every card is in some deck, and no deck needs more copies than the box has', () => {
  const misfits = CARD_NAMES.filter((name) => {
    const [box, ...decks] = COPIES[name];
    return Math.max(...decks) === 0 || Math.max(...decks) > box;
  });
  expect(misfits).toEqual([]);
});

test('ZP-7 the harder the deck, the more bad events it has', () => {
  const bad = (deck) => cardsOf(deck).filter((card) => BAD_EVENTS.includes(card)).length;
  expect(bad('easy')).toBeLessThan(bad('standard'));
  expect(bad('standard')).toBeLessThan(bad('hard'));
});

test('ZP-56 the realistic deck leaves out the overly strong cards', () => {
  expect(CARD_NAMES).toEqual(expect.arrayContaining(STRONG));
  expect(cardsOf('realistic').filter((card) => STRONG.includes(card))).toEqual([]);
});

const CELLAR_DOORS = Object.values(SEARCH_SQUARES).filter(
  (square) => roomAt(square) && square !== 'V10',
);

test.each([undefined, ...CELLAR_DOORS])(
  'with the cellar door at %s, a human can get to everything',
  (cellarDoor) => {
    const { board } = position({ h0: 'B1 south' }, { board: cellarDoor && { cellarDoor } });
    const poses = routesFrom(board, board.humans.h0, 99);
    const ground = SQUARES.filter(
      (square) => isGround(board, square) && (cellarDoor || roomAt(square) !== 'cellar'),
    );
    expect(new Set(poses.map(({ square }) => square))).toEqual(new Set(ground));
    const faced = poses.flatMap((pose) => facedSearchSquare(board, pose) ?? []);
    expect(new Set(faced)).toEqual(new Set(searchSquares(board)));
    const sides = poses.flatMap((pose) =>
      facedOpenings(board, pose).map(({ id }) => `${id} ${pose.square}`),
    );
    expect(new Set(sides).size).toBe(2 * openingsOf(board).length);
  },
);

test('ZP-2 ZP-3 every Search square is an obstacle, and none lies across a door or a window', () => {
  const squares = Object.values(SEARCH_SQUARES);
  expect(squares.filter((square) => isGround({}, square))).toEqual([]);
  expect(squares.flatMap((square) => linksFrom({}, square)).filter((link) => link.opening)).toEqual(
    [],
  );
});

test('ZP-10 the edges and car doors are open ground, and no square is on two edges', () => {
  const squares = [...Object.values(EDGES).flatMap(squaresIn), ...CAR_DOORS];
  expect(squares.filter((square) => !isGround({}, square))).toEqual([]);
  expect(new Set(squares).size).toBe(squares.length);
});

test('ZP-47 the cellar has one Search square, and the bedroom opens onto the patio', () => {
  expect(
    squaresIn(ROOMS.cellar).filter((one) => Object.values(SEARCH_SQUARES).includes(one)),
  ).toEqual(['V10']);
  const ways = squaresIn(PAVING.patio).flatMap((square) => linksFrom({}, square));
  expect(ways.map(({ to }) => roomAt(to))).toContain('bedroom');
});
