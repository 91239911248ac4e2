import { expect, test } from 'vitest';
import { gridDistance } from '#shared/games/virus/map/grid.ts';
import { ALL_OPEN } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { computerCell } from '#shared/games/virus/variants/extras.ts';
import { A, B, scenario } from '../../support/scenario.ts';
import { offered } from '../../support/variants.ts';

const KIT = { book: 1, explosive: 1 };
const open = (map, settings) =>
  scenario(map, { reboot: true, A: KIT, board: { wayOpen: true }, ...settings });
const opening = () => scenario('[exit A] [exit B]-[ ]', { reboot: true }).send(A, 'activate');

test('VV-14 the Lead places the Computer room when the way out opens, and only once', () => {
  const game = opening();
  expect(game.awaited).toEqual([]);
  expect(game.send(B, 'activate').awaited).toEqual([[A, 'computerRoom']]);
  const [cell] = offered(game, 'cell');
  game.move(B, 'east').answer(A, { cell }).nextClock();
  expect(game.board.rooms[cell]).toMatchObject({ kind: 'scenario', symbol: 'computer' });
  expect(game.facts('scenarioRoomLaid')).toHaveLength(1);
});

test('VV-14 a Lead who has not chosen when the clock ends gets the suggestion', () => {
  const game = opening().send(B, 'activate');
  const { options, suggested } = game.prompt(A);
  expect(computerCell(game.endClock().wait(10_000).board)).toBe(options[suggested].cell);
});

test('VV-14 a place that is built on while the Lead chooses gives way to the nearest', () => {
  const game = opening().send(B, 'activate');
  const [cell] = offered(game, 'cell');
  game.arrange(({ board }) => Object.assign(board.rooms, { [cell]: emptyRoom('trap', ALL_OPEN) }));
  const placed = computerCell(game.answer(A, { cell }).board);
  expect(gridDistance(placed, cell)).toBe(1);
});

test.each([
  ['[computer A]', 9],
  ['[computer A dog]', 8],
])('VV-14 shutting down in %s takes a book, an explosive, and leaves %i cubes', (map, cube) => {
  const game = open(map);
  const { shop } = game.board;
  expect(game.send(A, 'shutDown').hero(A).stock).toMatchObject({ cube, book: 0, explosive: 0 });
  expect(game.board.shop).toEqual({ ...shop, book: shop.book + 1, explosive: shop.explosive + 1 });
  expect(game.refusal(A, 'shutDown')).toBe('noComputer');
});

test.each([
  ['[computer]-[A]', KIT, 'noComputer'],
  ['[computer A]', { book: 1 }, 'computerNeeds'],
  ['[computer A]', { explosive: 1 }, 'computerNeeds'],
  ['[computer A dog]', { ...KIT, cube: 1 }, 'notEnoughCubes'],
])('VV-14 in %s with %j it is refused', (map, stock, refusal) => {
  expect(open(map, { A: stock }).refusal(A, 'shutDown')).toBe(refusal);
});

test('VV-14 with the antidote out, the game goes on until the Computer is shut down', () => {
  const game = open('[start B antidote] [computer A]').send(B, 'takeAntidote').send(B, 'leave');
  expect(game.nextClock().send(A, 'shutDown').endClock().teamWon).toBe(true);
});

test('VV-14 shutting it down wins nothing without the antidote', () => {
  const game = open('[computer A]', { turn: 9 }).send(A, 'shutDown').endClock();
  expect(game.teamWon).toBe(false);
});
