import { expect, test } from 'vitest';
import { botAt, botPlays, typesOf } from '../support/bot.ts';
import { A, B, C, scenario } from '../support/scenario.ts';
import { CLUE, honest } from '../support/spy.ts';

const OPEN = { board: { wayOpen: true } };
const WITH_B = { people: [B] };
const call = (game, purpose, cell = game.hero(B).cell) =>
  game.send(B, { type: 'ping', cell, purpose });

test('a bot leaves the Exit that a person calls, and takes the other', () => {
  const game = call(scenario('[exit]-[red A]-[start]-[red B]-[exit]'), 'exit', '-2,0');
  expect(botAt(game, A, WITH_B)).toEqual({ type: 'ping', cell: '2,0', purpose: 'exit' });
});

test('it activates its Exit when told to', () => {
  const game = call(scenario('[exit A]-[red]-[start]-[red]-[exit B]'), 'activate');
  expect(botAt(game, A, WITH_B)).toEqual({ type: 'activate' });
});

test('it comes to help, and hands over bullets when asked', () => {
  const helping = call(scenario('[A]-[ ]-[ ]-[B]', OPEN), 'help');
  botPlays(helping, A, WITH_B);
  expect(helping.hero(A).cell).toBe(helping.hero(B).cell);
  const giving = call(
    scenario('[A]-[ ]-[B]', { ...OPEN, A: { bullet: 10 }, B: { bullet: 0 } }),
    'bullets',
  );
  botPlays(giving, A, WITH_B);
  expect(giving.hero(B).stock.bullet).toBeGreaterThan(0);
});

test('it leaves the antidote to a person who calls it', () => {
  const takes = (first) =>
    typesOf(
      botPlays(
        first(scenario('[start B]-[ ]-[ ]-[ ]-[ ]-[ ]-[ ]-[A]-[antidote]', { ...OPEN, turn: 8 })),
        A,
        WITH_B,
      ),
    ).includes('takeAntidote');
  expect([takes((game) => game), takes((game) => call(game, 'antidote', '8,0'))]).toEqual([
    true,
    false,
  ]);
});

test('it waits until it is told to go on, and leaves when everyone is called out', () => {
  const game = call(scenario('[start B]-[red A]-[ ]', OPEN), 'stay');
  expect(botAt(game, A, WITH_B)).toBeUndefined();
  expect(botAt(call(game, 'go'), A, WITH_B)).toBeDefined();
  botPlays(call(game, 'out'), A, WITH_B);
  expect(game.hero(A).status).toBe('left');
});

test('a bot suspects whoever contradicts its own clue, whatever its role, and nobody without a cause', () => {
  const said = (role, claim) => {
    const game = scenario('[A B C]', {
      roles: [role, 'loyal', 'loyal'],
      A: { hidden: [honest(CLUE.EAST)] },
      C: { hidden: [honest(claim)] },
    });
    return botAt(game, A, WITH_B);
  };
  for (const role of ['loyal', 'spy']) {
    expect(said(role, CLUE.WEST)).toEqual({ type: 'suspect', seat: C });
    expect(said(role, CLUE.TWO_OPENINGS).type).not.toBe('suspect');
  }
});

test('a suspicion binds nobody, can be withdrawn, and needs a spy game and another hero', () => {
  const game = scenario('[A B]', { spy: true });
  const { board } = game;
  expect(game.send(A, { type: 'suspect', seat: B }).hero(A).suspects).toBe(B);
  expect(game.send(A, 'suspect').board).toEqual(board);
  const refusals = [
    game.refusal(A, { type: 'suspect', seat: A }),
    game.refusal(A, { type: 'suspect', seat: C }),
    scenario('[A B]').refusal(A, { type: 'suspect', seat: B }),
  ];
  expect(refusals).toEqual(['noSuspect', 'noSuspect', 'noSuspect']);
});

test('a thank-you does not take back a call for help', () => {
  const helping = call(call(scenario('[A]-[ ]-[ ]-[B]', OPEN), 'help'), 'thanks');
  botPlays(helping, A, WITH_B);
  expect(helping.hero(A).cell).toBe(helping.hero(B).cell);
});
