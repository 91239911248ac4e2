import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { LEADERS } from '#shared/games/virus/vocabulary.ts';
import { repeat } from '#shared/lists.ts';
import { A, B, eventNamed, position, QUIET, scenario } from '../support/scenario.ts';
import { offered } from '../support/variants.ts';

const DAY = 86_400_000;
const PASS = { type: 'done', done: true };
const turnUp = (card) => ({ type: 'turnCardUp', card });
const untimed = (map, settings) => scenario(map, { noRealTime: true, ...settings });
/** The top card is a 10, so a rule that read it in place of the second would show. */
const second = (number) => ({ events: [10, number].map((one) => ({ ...QUIET, number: one })) });
const beforeMovement = (game) => {
  while (game.prompt(A)?.kind === 'breed' && game.prompt(A).about.debtor === A) game.answer(A);
  return game.facts('creaturePlaced').map(({ creature }) => creature.figure);
};
// The cubes are B's, so all that the Lead places is extra.
const NESTS = Array(3).fill('[red cubeB] [blue cubeB] [green cubeB] [red cubeB]').join('\n');

test('VV-1 all act at once with no ready check, and the phase ends only when all have passed', () => {
  const game = position('[A B]-[ ]', { noRealTime: true });
  expect([game.board.phase, game.awaited]).toEqual(['realTime', []]);
  expect(virus.clock.nextDeadline(game)).toBeUndefined();
  game.wait(DAY).move(B, 'east').move(A, 'east').send(A, PASS).wait(DAY);
  expect(game.board.phase).toBe('realTime');
  expect(game.send(B, PASS).board.phase).toBe('turnEnd');
});

test('VV-1 an open throw waits for its hero, and an event’s seconds change nothing', () => {
  const game = untimed('[A dog]', { event: 'Backup Generator' }).fight(A, { cube: 1, bullet: 3 });
  game.send(A, PASS).wait(DAY).expectMap('[A dog]');
  expect(virus.isAwaited(game, A)).toBe(true);
  expect(game.spend(A, { kills: ['c1'] }).expectMap('[A]').board.phase).toBe('turnEnd');
});

test('VV-1 3 cubes from stock to the spent pile turn a flipped card up, in place of V-32', () => {
  const game = untimed('[red A]', { A: { flipped: 2, cube: 5 } });
  expect(game.refusal(A, turnUp('A0'))).toBe('notFlipped');
  expect(game.refusal(A, { type: 'lateStart', cards: ['A7'] })).toBe('notReadyCheck');
  game.send(A, turnUp('A7'));
  expect(game.hero(A)).toMatchObject({ flipped: ['A6'], stock: { cube: 2 }, spentPile: 14 });
  expect(game.board.rooms['1,1'].cubes).toEqual({});
  expect(game.refusal(A, turnUp('A6'))).toBe('notEnoughCubes');
  expect(scenario('[A]', { A: { flipped: 1 } }).refusal(A, turnUp('A7'))).toBe('clockedGame');
});

test('VV-1 the phase’s start and end stand for the clock’s', () => {
  const game = untimed('[laser A zombie] [exit B]', { A: { adrenaline: 1 } });
  expect(game.wounds(A)).toEqual(['laser']);
  game.send(A, 'useAdrenaline').send(B, 'activate');
  expect(game.hero(B).holdsExit).toBe(true);
  expect(game.endClock().wounds(A)).toEqual(['laser', 'adrenaline', 'finalAttack']);
  expect(game.hero(B).holdsExit).toBe(false);
});

test.each([
  [1, 0],
  [5, 0],
  [6, 2],
  [7, 2],
  [8, 4],
  [9, 4],
  [10, 6],
])('VV-2 a %i on the second event card brings two heroes %i creatures', (number, creatures) => {
  const game = untimed(`${NESTS}\n[A B]`, second(number));
  const { eventDeck } = game.vault;
  expect(beforeMovement(game.endClock())).toHaveLength(creatures);
  expect(game.vault.eventDeck).toEqual(eventDeck);
});

test('VV-2 the example: 9 with three heroes gives a Leader and 5 minions', () => {
  const placed = beforeMovement(untimed(`${NESTS}\n[A B C]`, second(9)).endClock());
  expect(placed.map((figure) => LEADERS.includes(figure))).toEqual([true, ...repeat(false, 5)]);
});

test('VV-2 the Lead places them, picking each one’s colour, where V-57 allows', () => {
  const map = '[A B] [red cube] [blue cube] [green]';
  const game = untimed(map, { ...second(6), board: { lead: B } }).endClock();
  expect(game.awaited).toEqual([[B, 'breed']]);
  expect(offered(game, 'colour', B)).toEqual(['red', 'blue']);
  expect(offered(game.answer(B, { colour: 'blue' }), 'cell', B)).toEqual(['2,1']);
});

test('VV-2 they come before the final attack, and take no part in it', () => {
  const game = untimed('[red A zombie]', second(6)).endClock();
  expect(game.wounds(A)).toEqual([]);
  game.answer(A, { figure: 'blooder' }).expectMap('[A zombie blooder]');
  expect(game.wounds(A)).toEqual(['finalAttack']);
});

test('VV-2 none come under a clock, or with an event that stops breeding', () => {
  const map = '[red A zombie]';
  const events = [eventNamed('Decontamination'), ...second(10).events];
  scenario(map, second(10)).playTo('shop').expectMap('[A zombie]');
  untimed(map, { turn: 2, events }).playTo('shop').expectMap('[A zombie]');
});

test('VV-2 none come in the game’s last turn', () => {
  const events = [QUIET, ...second(10).events];
  const placedIn = (turn) => beforeMovement(untimed('[red A zombie]', { turn, events }).endClock());
  expect([placedIn(8).length, placedIn(9).length]).toEqual([3, 0]);
});
