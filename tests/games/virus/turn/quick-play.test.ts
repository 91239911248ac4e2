import { expect, test } from 'vitest';
import { wouldBleed } from '#shared/games/virus/heroes/bleeding.ts';
import { range } from '#shared/lists.ts';
import { botAt } from '../support/bot.ts';
import { A, scenario, TestGame } from '../support/scenario.ts';

const QUICK = { type: 'setOrders', quickPlay: true };

test('between clocks, people in quick play are asked only the event, the shop, Ready, and what can cost a life', () => {
  const asked = new Set();
  for (const number of range(12)) {
    const game = TestGame.start(
      1 + (number % 3),
      { quickPlay: true, level: 1 + (number % 2) },
      `quick ${number}`,
    );
    expect(game.board.phase).toBe('ready');
    while (!game.outcome) {
      let [seat, command] = [-1, undefined];
      while (!command && ++seat < game.board.heroes.length)
        command = botAt(game, seat, { standIn: true });
      const prompt = command && game.prompt(seat);
      if (prompt && !['realTime', 'overtime'].includes(game.board.phase)) asked.add(prompt.kind);
      if (prompt?.kind === 'deepWound')
        expect(wouldBleed(game.board, game.hero(seat), prompt.about.wound)).toBe(true);
      if (command) game.send(seat, command);
      else game.wait(1000);
    }
  }
  for (const costly of ['deepWound', 'clover', 'victim', 'changeSides']) asked.delete(costly);
  expect([...asked].sort()).toEqual(['event', 'ready', 'shop']);
});

test.each([{ spy: true }, { bossPlayers: 1 }, { bestPlayer: true }])(
  'with %j, where the small choices are a way to play against the others, they are asked',
  (options) => {
    expect(TestGame.start(2, { ...options, quickPlay: true }).board.phase).toBe('setup');
  },
);

test('the switch gives every decision back', () => {
  const asked = (quickPlay) =>
    scenario('[red cube]-[blue cube]-[start A]')
      .send(A, { ...QUICK, quickPlay })
      .endClock()
      .prompt(A).kind;
  expect([asked(true), asked(false)]).toEqual(['shop', 'breed']);
});

test('a deep wound that would bleed is still asked, since an Advantage can save a life', () => {
  const game = scenario('[A blooder]', { wounds: ['deep'] })
    .send(A, QUICK)
    .endClock();
  expect(game.prompt(A).kind).toBe('deepWound');
});
