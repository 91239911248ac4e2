import { expect, test } from 'vitest';
import { stageOf } from '#shared/games/zombie-plague/commands.ts';
import { position, TestGame } from './support/position.ts';

test('ZP-8 agreeing to one order is not agreeing to the next', () => {
  const game = TestGame.start(3);
  const seen = stageOf(game.board);
  game.send({ type: 'order', humans: ['h2', 'h3', 'h0', 'h1'] }, 1);
  expect(stageOf(game.board)).not.toBe(seen);
});

test('ZP-53 a seat that moves the horde and then its own zombie has a stage for each', () => {
  const game = position({ h2: 'K6 north', z1: 'A8 east', z2: 'A9 east' }, { zombies: 'byHand' })
    .arrange(({ board }) => Object.assign(board.zombies.z2, { was: 'h0', seat: 0 }))
    .toZombies();
  const hordeTurn = stageOf(game.board);
  expect(stageOf(game.move('z1', 'forward').board)).toBe(hordeTurn);
  game.send('acceptHorde');
  expect([game.awaited, game.points('z2')]).toEqual([[0], 2]);
  expect(stageOf(game.board)).not.toBe(hordeTurn);
  expect(game.send('acceptHorde').pose('z2')).not.toBe('A9 east');
});

test('the count of prompts stays within what the schema can send', () => {
  const figures = { h0: 'K6 north flare', h2: 'J6 north' };
  const game = position(figures, { seats: 3, board: { promptsAsked: 65_535 } });
  game.send({ type: 'trade', partner: 'h2', cards: [game.card('flare')] });
  expect(game.board).toMatchObject({ prompt: { kind: 'trade' }, promptsAsked: 0 });
});

test('two prompts in one turn have a stage each, so that a double tap answers only the first', () => {
  const game = position({ h0: 'K6 north flare', h2: 'J6 north' }, { seats: 3 });
  const offer = { type: 'trade', partner: 'h2', cards: [game.card('flare')] };
  const first = stageOf(game.send(offer).board);
  expect(stageOf(game.answer('decline').send(offer).board)).not.toBe(first);
});
