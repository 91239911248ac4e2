import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import {
  A,
  B,
  C,
  eventNamed,
  MISS,
  NO_PURCHASE,
  position,
  QUIET,
  scenario,
} from '../support/scenario.ts';

const DONE = { type: 'done', done: true };
const TRAP_MARK = { ...QUIET, trapMark: true };

test('V-12 a turn is event, real time, slow phase and turn end, and turn 1 has no event', () => {
  const game = position('[start A]-[red]').playTo('realTime');
  expect(game.facts('eventKept')).toEqual([]);
  expect(game.move(A, 'east', 'west').endClock().board.phase).toBe('slow');
  expect(game.answer(A).board.phase).toBe('turnEnd');
  expect(game.send(A, NO_PURCHASE).board).toMatchObject({ phase: 'event', turn: 2 });
  expect(game.answer(A).board.phase).toBe('ready');
});

test('V-13 the Lead may pay to put an event under the deck, as often as they can pay', () => {
  const events = ['Power Dip', 'Exhaustion', 'Slick Floors'].map(eventNamed);
  const game = position('[A B]', { turn: 2, events, A: { flipped: 6 } });
  expect(game.awaited).toEqual([[A, 'event']]);
  expect(game.prompt(A).about.card.name).toBe('Power Dip');
  game.answer(A, { redraw: true });
  expect(game.board.event).toBeUndefined();
  game.answer(A, { redraw: true });
  expect(game.hero(A).flipped).toHaveLength(8);
  expect(game.board.event.name).toBe('Slick Floors');
  expect(game.vault.eventDeck.slice(0, 2)).toEqual([events[1], events[0]]);
  expect(game.hero(B).stock.cube).toBe(10);
});

test('V-13 an event applies for its own turn only', () => {
  const game = scenario('[A]', { event: 'Power Dip' });
  expect(game.board.clockEndsAt - game.now).toBe(30_000);
  expect(game.nextClock().board.clockEndsAt - game.now).toBe(40_000);
});

test('V-13 V-77 the eighth kept event opens the ninth turn, after which the game is lost', () => {
  const game = scenario('[A]');
  for (const _ of range(8)) game.nextClock();
  expect([game.board.turn, game.facts('eventKept').length]).toEqual([9, 8]);
  expect(game.teamWon).toBeUndefined();
  expect(game.endClock().board).toMatchObject({ turn: 9, ending: 'timeUp' });
  expect(game.teamWon).toBe(false);
});

test('V-14 from the Lead on, each hero lays the top card as a trap beside any hero', () => {
  const settings = { turn: 2, events: [TRAP_MARK], traps: ['gas', 'laser'], board: { lead: B } };
  const game = position('. -[A]-[ ]-[B]- .', settings).answer(B);
  const { roomsLeft } = game.board;
  expect(game.prompt(B).options).toEqual([{ cell: '1,1' }, { cell: '5,1' }]);
  game.answer(B, { cell: '1,1' });
  expect(game.facts('trapLaid')).toMatchObject([
    { seat: B, cell: '1,1', trap: 'gas' },
    { seat: A, cell: '5,1', trap: 'laser' },
  ]);
  expect(game.board.roomsLeft).toBe(roomsLeft - 2);
});

test('V-14 a trap must connect and fit, and with no such cell none is laid', () => {
  const game = position('[A]- . [ ]', { turn: 2, events: [TRAP_MARK] }).answer(A);
  expect(game.facts('trapLaid')).toEqual([]);
  expect(game.board.phase).toBe('ready');
  const breached = position('[A]* . -[ ]', { turn: 2, events: [TRAP_MARK] }).answer(A);
  expect(breached.facts('trapLaid')).toMatchObject([{ cell: '2,1' }]);
});

test('V-14 the effect of the event comes before its traps', () => {
  const game = position('-[A]-', { turn: 2, events: [eventNamed('Supply Drop')] }).answer(A);
  expect([game.prompt(A).kind, game.hero(A).stock.explosive]).toEqual(['trapCell', 2]);
});

test('V-15 a ready check and a 3-2-1 precede the clock', () => {
  const game = position('[A B]-[ ]');
  const step = game.step(A, 'east');
  expect(game.answer(A).wait(60_000).awaited).toEqual([[B, 'ready']]);
  expect(game.refusal(A, step)).toBe('clockNotStarted');
  expect(game.answer(B).wait(2999).refusal(A, step)).toBe('clockNotStarted');
  expect(game.wait(1).refusal(A, step)).toBeUndefined();
});

test('V-15 actions apply in the order they arrive, and a refused one costs nothing', () => {
  const game = scenario('[A]- . -[B]');
  const late = game.exploring(B, 'west');
  game.explore(A, 'east');
  expect(game.refusal(B, late)).toBe('cellTaken');
  expect([game.hero(B).stock.cube, game.hero(B).display.length]).toEqual([10, 8]);
  game.expectMap('[ ]-[A cube]-[B]');
});

test('V-15 an action needs its cubes, and no throw of that hero open', () => {
  const game = scenario('[A dog]-[red B]', { B: { cube: 2 } }).fight(A, { cube: 1 });
  expect(game.refusal(B, 'search')).toBe('notEnoughCubes');
  expect(game.refusal(A, game.step(A, 'east'))).toBe('throwOpen');
});

test('V-15 the phase ends early once all are done and no throw is open', () => {
  const game = scenario('[A dog] [B]-[ ]');
  game.send(B, DONE).move(B, 'east').send(A, DONE);
  expect(game.board.phase).toBe('realTime');
  game.fight(A, { cube: 1, bullet: 3 }).send(A, DONE).send(B, DONE);
  expect(game.board.phase).toBe('realTime');
  expect(game.spend(A, { kills: game.ids('dog') }).board.phase).toBe('turnEnd');
});

test('V-16 nothing can be started once the clock and its lag allowance have run out', () => {
  const game = scenario('[A]-[ ] [B dog]').fight(B, { cube: 1 }).wait(45_499);
  expect(game.refusal(A, game.step(A, 'east'))).toBeUndefined();
  expect(game.wait(1).refusal(A, game.step(A, 'east'))).toBe('clockEnded');
});

test('V-16 a throw already made is resolved in full, re-roll included, but cannot flee', () => {
  const game = scenario('[A dog]-[ ]', { A: { clover: 1 } });
  game.fight(A, { cube: 1, bullet: 3, clover: 1 }, [MISS, 1, 2, 3, 4]).endClock();
  const flight = { type: 'spend', kills: [], dodges: [], flee: game.step(A, 'east') };
  expect(game.refusal(A, flight)).toBe('clockEnded');
  game.throw(A, 'reroll', [0, 1, 2, 3]).spend(A, { kills: game.ids('dog') });
  game.expectMap('[A]-[ ]');
  expect(game.wounds(A)).toEqual([]);
});

test('V-16 an open throw gets 10 s, then its suggested outcome', () => {
  const game = scenario('[A dog]').fight(A, { cube: 1, bullet: 3 });
  game.wait(49_999).expectMap('[A dog]');
  game.wait(1).expectMap('[A]');
  expect(game.board.phase).toBe('turnEnd');
});

test('V-51 hero results, final attacks, infection, movement and new creatures come in order', () => {
  const game = scenario('[A B] [C dog] [zombie]-[ ]-[cube] [red cube]', {
    heroCombat: true,
    C: { wounds: 7 },
  });
  game.throw(A, { type: 'attackHero', target: B, loadout: { cube: 1, bullet: 3 } });
  game.send(A, { type: 'declare', damage: 1, dodges: 0 }).playTo('shop');
  expect(game.facts('wounded', 'infectionChecked', 'groupMoved', 'creaturePlaced')).toMatchObject([
    { type: 'wounded', seat: B, cause: 'hero' },
    { type: 'wounded', seat: C, cause: 'finalAttack' },
    { type: 'infectionChecked', seat: C },
    { type: 'groupMoved' },
    { type: 'creaturePlaced' },
  ]);
});

test('V-64 the Lead passes to the previous seat whose hero is alive and inside', () => {
  const leads = (game) => range(3).map(() => game.nextClock().board.lead);
  expect(leads(scenario('[A B C]'))).toEqual([C, B, A]);
  expect(leads(scenario('[A B] [gas C]', { C: { wounds: 7 } }))).toEqual([B, A, B]);
});

test('V-64 the Lead passes at once when the Lead dies, leaves or is lost', () => {
  const dying = scenario('[A B C]-[gas]', { A: { wounds: 7 } });
  expect(dying.move(A, 'east').board.lead).toBe(C);
  const leaving = scenario('[start A B C]', { board: { wayOpen: true } });
  expect(leaving.send(A, 'leave').board.lead).toBe(C);
  const lost = scenario('[A B C]', { A: { lastTurn: 1 } }).playTo('event');
  expect(lost.facts('leadPassed')).toMatchObject([{ seat: C }]);
});

test('V-64 the Lead places what an absent hero owes', () => {
  const game = scenario('[start A B]-[red]', { board: { wayOpen: true } });
  game.move(B, 'east', 'west').send(B, 'leave').endClock();
  expect(game.prompt(A)).toMatchObject({ kind: 'breed', about: { debtor: B, colours: ['red'] } });
});
