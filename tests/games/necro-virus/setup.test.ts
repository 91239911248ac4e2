import { expect, test } from 'vitest';
import { necroVirus } from '#server/games/necro-virus/game.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import { survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { isOpen } from '#shared/games/necro-virus/map/walks.ts';
import { RESOURCES } from '#shared/games/necro-virus/vocabulary.ts';
import { count, sum } from '#shared/lists.ts';
import { TestGame } from './support/game.ts';

const BEGINNING = { mission: 'beginning' };
const begun = (seats, options = BEGINNING) =>
  TestGame.start(seats, options).playOn(({ board }) => board.round > 0);

test('NV-5 NV-59 Mission 1 has 21 buildings, 48 chits and no Supplies', () => {
  const { board, state } = TestGame.start(4, BEGINNING);
  const chits = board.pockets.flatMap((pocket) => pocket.chits);
  expect(RESOURCES.map((resource) => count(chits, (chit) => chit === resource))).toEqual([
    20, 16, 4, 8, 0,
  ]);
  expect([
    board.town.buildings.length,
    board.pockets.length,
    board.rounds,
    board.zombies.length,
  ]).toEqual([21, 24, 15, 28]);
  expect(count(board.pockets, ({ building }) => building === board.town.marked)).toBe(4);
  expect([...state.vault.events.cards, ...state.vault.vehicles]).not.toContain('supplies');
});

test('NV-6 the first zombies stand on different open tiles, scattered or placed in turn', () => {
  const { board } = TestGame.start(2, BEGINNING);
  expect(new Set(board.zombies.map(({ tile }) => tile)).size).toBe(14);
  expect(board.zombies.every(({ tile, prone }) => isOpen(board, tile) && !prone)).toBe(true);
  const game = TestGame.start(2, { ...BEGINNING, scatter: false }).answer({ tile: 'C1' });
  expect(game.refusal({ type: 'answer', tile: 'C1' })).toBe('wrongAnswer');
  expect(game.send('accept').board).toMatchObject({
    zombiesMade: 7,
    prompt: { kind: 'place', seat: 1 },
    survivors: [],
  });
});

test('NV-2 NV-7 each player banks their own Survivors’ resources', () => {
  for (const [mission, each] of [
    ['beginning', 1],
    ['turf', 2],
  ]) {
    const game = TestGame.start(2, { mission }).send('accept');
    const { seat } = game.board.survivors[0];
    const [own, { players }] = [survivorsOf(game.board, seat), game.board];
    expect(own).toHaveLength(each);
    for (const resource of RESOURCES)
      expect([players[seat].depot[resource], players[1 - seat].depot[resource]]).toEqual([
        sum(own, ({ card }) => card.brings[resource]),
        0,
      ]);
  }
});

test('NV-8 NV-9 each takes another start building, and the first placer acts last', () => {
  const game = TestGame.start(3, BEGINNING);
  const first = game.board.prompt.seat;
  expect(game.answer({ tile: 'A1' }).refusal({ type: 'answer', tile: 'A1' })).toBe('wrongAnswer');
  expect(game.board.survivors).toMatchObject([
    { tile: 0, prone: false, detected: false, bitten: false },
  ]);
  expect(game.playOn(({ board }) => board.mover !== undefined).board.mover).toBe((first + 1) % 3);
});

test('NV-3 only the order of the decks is secret', () => {
  const { state } = begun(2);
  expect(necroVirus.publicView(state)).toBe(state.board);
  expect(JSON.stringify(state.board)).not.toContain(`"${state.vault.survivors[0].name}"`);
});

test.each(MISSION_IDS)('NV-4 %s sets the mode, and who can start it', (mission) => {
  const kinds = { cooperative: 'cooperative', versus: 'freeForAll', teams: 'teams' };
  expect(necroVirus.seating({ mission }).kind).toBe(kinds[MISSIONS[mission].mode]);
  expect([1, 2, 3, 4].filter((seats) => !necroVirus.whyCannotStart({ mission }, seats))).toEqual(
    MISSIONS[mission].players,
  );
});
