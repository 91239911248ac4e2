import { expect, test } from 'vitest';
import { A, B, position, QUIET, scenario } from '../../support/scenario.ts';
import { DYING, TRAP_MARK, winners } from '../../support/variants.ts';

const rescue = (map, settings) => scenario(map, { saveTheChild: true, ...settings });
const demandOf = ({ board }) => board.demands.saveTheChild.state;

test.each([
  ['two trap marks', 3, [TRAP_MARK, TRAP_MARK]],
  ['one trap mark', 4, [TRAP_MARK, QUIET, QUIET]],
  ['none', 4, []],
])('VV-15 after %s the Child appears in turn %i, once', (_, turn, events) => {
  const game = rescue('[A]', { events });
  while (!game.board.child) game.nextClock();
  expect(game.board.turn).toBe(turn);
  expect(game.nextClock().nextClock().facts('scenarioRoomLaid')).toHaveLength(1);
});

test('VV-15 an event that is put under the deck does not count', () => {
  const game = rescue('[A]', { events: [TRAP_MARK, QUIET, TRAP_MARK] }).playTo('event');
  game.answer(A, { redraw: true }).playTo('realTime').nextClock();
  expect([game.board.turn, game.board.child]).toEqual([3, undefined]);
});

test('VV-15 its room lies halfway to the nearer Exit, or as near as touches no other room', () => {
  const appearing = (map) =>
    position(map, { saveTheChild: true, turn: 4, board: { exits: ['-8,11', '6,0'] } }).answer(A);
  const { board } = appearing('[start A] . . . . . [exit]');
  expect([board.child, board.rooms['3,0'].kind]).toEqual([{ cell: '3,0' }, 'scenario']);
  const crowded = appearing('[start A] . [ ] . . . [exit]');
  expect(crowded.prompt(A)).toMatchObject({ options: [{ cell: '4,0' }, { cell: '3,1' }] });
});

test('VV-15 VV-16 it follows the hero who meets it, and is saved by leaving with them', () => {
  const game = rescue('[start A B antidote]-[child]', { board: { wayOpen: true } });
  game.move(B, 'east', 'west').expectMap('[start A B child antidote]-[ ]');
  game.send(A, 'takeAntidote').send(A, 'leave').nextClock();
  expect(demandOf(game)).toBe('open');
  expect(game.send(B, 'leave').teamWon).toBe(true);
});

test.each([
  ['sight', '[A] [child]-[ ]-[ ]-[ ]-[ ]-[ ]-[zombie]', '7,1'],
  ['smell', '[child]-[ ]\n         |\n[A]     [zombie]', '2,2'],
])('VV-16 creatures find it by %s', (sense, map, to) => {
  expect(rescue(map).endClock().facts('groupMoved')).toMatchObject([{ sense, to }]);
});

test('VV-16 creatures never hear it', () => {
  const game = rescue('[A] [child]D[zombie]').endClock();
  game.expectMap('[A] [child]D[zombie lying]');
});

test('VV-15 VV-16 it dies if a creature meets it, even in passing, and the game is lost', () => {
  const game = rescue('[A]-[ ]-[child]-[dog]').endClock();
  expect([game.board.child, game.board.ending]).toEqual([undefined, 'scenarioFailed']);
  expect(game.teamWon).toBe(false);
});

test('VV-15 after its death the spy can still win', () => {
  const settings = { roles: ['spy', 'loyal'], board: { wayOpen: true } };
  const game = rescue('[start A B] [child]-[dog]', settings).nextClock();
  expect(demandOf(game)).toBe('failed');
  expect(winners(game.send(A, 'leave').send(B, 'leave'))).toEqual([A]);
});

test('VV-16 while it follows a hero it is ignored, and takes no space', () => {
  const game = rescue('[A child]-[6tricker]', { A: { shield: 6 } }).move(A, 'east');
  game.nextClock().expectMap('[ ]-[A child 6tricker]');
  expect(game.facts('childMoved')).toEqual([]);
});

test('VV-16 if its hero dies it follows another in the room, or dies', () => {
  const bereaved = (map) => rescue(map, { A: DYING }).move(A, 'east');
  const game = bereaved('[A child]-[gas B]-[ ]');
  game.move(B, 'east').expectMap('[ ]-[ ]-[B child]');
  expect(demandOf(bereaved('[A child]-[gas]-[B]'))).toBe('failed');
});
