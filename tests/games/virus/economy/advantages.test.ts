import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { repeat } from '#shared/lists.ts';
import { A, afterClock, B, MISS, NO_PURCHASE, position, scenario } from '../support/scenario.ts';

const mend = (cubes, bullets, major = false) => ({ type: 'mend', cubes, bullets, major });
const successes = ({ board }) => successesOf(board, Object.values(board.rounds)[0]);
const recover = (...cards) => ({ type: 'recoverCards', cards });
const lateStart = (...cards) => ({ type: 'lateStart', cards });

test('V-30 an Advantage flips a card and makes one negative cube or bullet positive', () => {
  const game = scenario('[A zombie]').fight(A, { cube: 2, bullet: 3 }, [0, MISS, 1, 2, MISS]);
  expect(successes(game)).toBe(2);
  expect(game.refusal(A, mend(1, 1))).toBe('mendCount');
  expect(successes(game.send(A, { ...mend(1, 0), flip: 'A3' }))).toBe(4);
  expect(game.hero(A).flipped).toEqual(['A3']);
  expect(game.refusal(A, mend(1, 0))).toBe('nothingToMend');
  expect(game.refusal(A, { ...mend(0, 1), flip: 'A3' })).toBe('noSuchCard');
  expect(successes(game.send(A, mend(0, 1)))).toBe(6);
});

test('V-30 an Advantage buys 6 resources', () => {
  const game = afterClock('[A]');
  const buy = (bullet, flips) => ({ ...NO_PURCHASE, flips, basket: { bullet } });
  expect(game.refusal(A, buy(4, ['A0']))).toBe('tooExpensive');
  expect(game.refusal(A, buy(6, ['A0', 'A0']))).toBe('noSuchCard');
  expect(game.send(A, buy(3, ['A0'])).hero(A)).toMatchObject({
    flipped: ['A0'],
    stock: { bullet: 13 },
  });
});

test('V-30 a flipped card stays flipped, counts toward the display and cannot be sold', () => {
  const game = afterClock('[A]', { A: { flipped: 2 } });
  expect(game.refusal(A, { ...NO_PURCHASE, discards: ['A6', 'A7'] })).toBe('noSuchCard');
  expect(game.nextClock().hero(A).display).toHaveLength(8);
  expect(game.hero(A).flipped).toEqual(['A6', 'A7']);
});

test('V-30 at most 8 cards may be face down, however large the display', () => {
  const display = repeat('red cross', 10);
  const fighter = scenario('[A dog]', { A: { display, flipped: 8 } }).fight(A, { cube: 1 }, [MISS]);
  expect(fighter.refusal(A, mend(1, 0))).toBe('noAdvantage');
  const shopper = afterClock('[A]', { A: { display, flipped: 7 } });
  expect(shopper.refusal(A, { ...NO_PURCHASE, flips: ['A0', 'A1'] })).toBe('noAdvantage');
  expect(shopper.refusal(A, { ...NO_PURCHASE, flips: ['A0'] })).toBeUndefined();
});

test('V-31 a Major Advantage mends up to 3 pieces, for an unread event and a turn', () => {
  const game = scenario('[A zombie]').fight(A, { cube: 2, bullet: 3 }, [0, 0, 0, MISS, 1]);
  expect(game.refusal(A, mend(2, 2, true))).toBe('mendCount');
  expect(successes(game.send(A, mend(2, 1, true)))).toBe(4);
  expect(game.hero(A)).toMatchObject({ lastTurn: 8, flipped: [] });
  expect(game.board.eventsLeft).toBe(24);
  expect(JSON.stringify(game.seenBy(A))).not.toContain('Quiet');
});

test('V-31 a Major Advantage buys 18 resources', () => {
  const game = afterClock('[A]');
  const buy = (bullet) => ({ ...NO_PURCHASE, majorAdvantages: 1, basket: { bullet } });
  expect(game.refusal(A, buy(10))).toBe('tooExpensive');
  expect(game.send(A, buy(9)).hero(A)).toMatchObject({ lastTurn: 8, stock: { bullet: 19 } });
});

test('V-31 a Major Advantage turns 3 flipped cards face up', () => {
  const game = scenario('[A]', { A: { flipped: 4 } });
  expect(game.refusal(A, recover('A4', 'A5', 'A6', 'A7'))).toBe('cardCount');
  expect(game.refusal(A, recover('A0'))).toBe('notFlipped');
  game.send(A, recover('A4', 'A5', 'A6'));
  expect(game.hero(A)).toMatchObject({ flipped: ['A7'], lastTurn: 8 });
});

test('V-31 a hero inside after their own last turn is lost, and never rises', () => {
  const wounds = [{ faceUp: false, infected: true }];
  const game = scenario('[A antidote] [B]', { turn: 7, A: { lastTurn: 8, flipped: 1, wounds } });
  game.send(A, 'takeAntidote').send(A, recover('A7'));
  expect(game.endClock().hero(A).status).toBe('inside');
  expect(game.nextClock().hero(A).status).toBe('lost');
  game.playTo('shop').expectMap('[antidote] [B]');
});

test('V-31 one is refused if it would put the last turn in the past, or leave too few events', () => {
  const late = scenario('[A]', { turn: 5, A: { lastTurn: 5, flipped: 1 } });
  expect(late.refusal(A, recover('A7'))).toBe('majorTooLate');
  const twice = afterClock('[A]', { turn: 8 });
  expect(twice.refusal(A, { ...NO_PURCHASE, majorAdvantages: 2 })).toBe('majorTooLate');

  const game = scenario('[A]', { A: { flipped: 2 } }).arrange(({ vault }) => {
    vault.eventDeck.length = 9;
  });
  expect(game.send(A, recover('A7')).refusal(A, recover('A6'))).toBe('tooFewEvents');
});

test.each([
  [['A7'], 15_000],
  [['A6', 'A7'], 30_000],
])('V-32 turning %j face up costs a late start of %i ms', (cards, delay) => {
  const game = position('[A B]-[ ]', { A: { flipped: 3 } }).send(A, lateStart(...cards));
  const step = game.step(A, 'east');
  expect(game.hero(A).flipped).toHaveLength(3 - cards.length);
  expect(game.playTo('realTime').refusal(B, step)).toBeUndefined();
  expect(game.wait(delay - 1).refusal(A, step)).toBe('lateStart');
  expect(game.wait(1).refusal(A, step)).toBeUndefined();
  expect(game.nextClock().refusal(A, step)).toBeUndefined();
});

test('V-32 a late start is for at most 2 flipped cards, before the clock starts', () => {
  const game = position('[A B]', { A: { flipped: 3 }, B: { flipped: 1 } });
  expect(game.refusal(A, lateStart('A5', 'A6', 'A7'))).toBe('cardCount');
  expect(game.refusal(A, lateStart('A0'))).toBe('notFlipped');
  expect(game.send(A, lateStart('A6', 'A7')).refusal(A, lateStart('A5'))).toBe('notReadyCheck');
  expect(game.playTo('realTime').refusal(B, lateStart('B7'))).toBe('notReadyCheck');
});

test('V-32 the end of a late start is a deadline, so that a bot is woken by it', () => {
  const game = position('[A]', { A: { flipped: 1 } }).send(A, { type: 'lateStart', cards: ['A7'] });
  game.playTo('realTime');
  expect(virus.clock.nextDeadline(game)).toBe(game.board.clockStartsAt + 15_000);
});
