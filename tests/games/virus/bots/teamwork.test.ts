import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { botAt, botPlays, typesOf } from '../support/bot.ts';
import { A, B, C, position, scenario } from '../support/scenario.ts';

const OPEN = { board: { wayOpen: true } };
const WITH_B = { people: [B] };
const EXITS = '[exit]-[red]-[start A]-[red B]-[exit]';

test('a bot says which Exit it takes, holds it for the person, and lets them end the clock', () => {
  const game = scenario(EXITS);
  expect(botPlays(game, A, WITH_B)).toEqual([
    { type: 'ping', cell: '-2,0', purpose: 'exit' },
    { type: 'move', to: '-1,0' },
    { type: 'move', to: '-2,0' },
    { type: 'activate' },
    { type: 'ping', cell: '-2,0', purpose: 'holding' },
    { type: 'done', done: true },
  ]);
  game.send(A, { type: 'done', done: true }).wait(20_000);
  expect(botAt(game, A, WITH_B)).toBeUndefined();
  expect(game.move(B, 'east').send(B, 'activate').board.wayOpen).toBe(true);
});

test('it holds an Exit in a fight only until it is time to flee', () => {
  const game = scenario('[red]-[exit A 2blooder]-[red]-[start]-[red B]-[exit]', {
    A: { bullet: 0, shield: 2 },
  });
  expect(typesOf(botPlays(game, A, WITH_B))).toEqual(['ping', 'activate', 'ping']);
  game.wait(40_000);
  expect(typesOf(botPlays(game, A, WITH_B))).toContain('move');
});

test('among bots it says nothing', () => {
  expect(typesOf(botPlays(scenario(EXITS), A))).not.toContain('ping');
});

test('the nearest bot follows a person’s ping, and the other does not', () => {
  const game = scenario('[A]-[B]-[C]-[ ]-[ ]', OPEN).send(B, { type: 'ping', cell: '5,1' });
  expect(botAt(game, A, WITH_B)).toMatchObject({ purpose: 'labs' });
  expect(botPlays(game, C, WITH_B)[0]).toEqual({ type: 'ping', cell: '5,1', purpose: 'follow' });
  expect(game.hero(C).cell).toBe('5,1');
});

test('a ping on an Exit gives a bot that Exit', () => {
  const game = scenario(EXITS).send(B, { type: 'ping', cell: '2,0' });
  expect(botAt(game, A, WITH_B)).toEqual({ type: 'ping', cell: '2,0', purpose: 'exit' });
});

test('two bots never both take the Exit that is pinged', () => {
  for (const cell of ['-2,0', '2,0']) {
    const game = scenario('[exit]-[red]-[start A B C]-[red]-[exit]').send(B, {
      type: 'ping',
      cell,
    });
    const taken = [A, C].map((seat) => botAt(game, seat, WITH_B).cell);
    expect(taken.sort()).toEqual(['-2,0', '2,0']);
  }
});

test('two bots take both Exits, though the person is a little nearer to one', () => {
  const game = scenario('[exit]-[red]-[red]-[start A C]-[red]-[red B]-[exit]');
  expect([A, C].map((seat) => botAt(game, seat, WITH_B).purpose)).toEqual(['exit', 'exit']);
});

test('a ping elsewhere does not draw it off the Exit that it holds', () => {
  const game = scenario(EXITS);
  botPlays(game, A, WITH_B);
  game.send(B, { type: 'ping', cell: '0,0' });
  expect(typesOf(botPlays(game, A, WITH_B))).not.toContain('move');
});

test('it keeps people waiting only for several flipped cards, and talks while it does', () => {
  const atReady = (flipped) => position(EXITS, { A: { flipped, cube: 4 } });
  const asks = (flipped, people) => botAt(atReady(flipped), A, { people, standIn: true }).type;
  expect([asks(1, []), asks(3, [B]), asks(4, [B])]).toEqual(['lateStart', 'answer', 'lateStart']);
  const late = atReady(4)
    .send(A, { type: 'lateStart', cards: ['A7'] })
    .playTo('realTime');
  expect(typesOf(botPlays(late, A, WITH_B))).toEqual(['ping']);
});

test('it takes the antidote at its feet once the person is done', () => {
  const game = scenario('[start]-[ ]-[B]-[ ]-[A antidote]', { ...OPEN, turn: 3 });
  game.send(B, { type: 'done', done: true });
  expect(typesOf(botPlays(game, A, WITH_B))).toContain('takeAntidote');
});

test('it leaves the antidote to a person who is nearly as close, unless asked or time is short', () => {
  const takes = (company, turn, first = (game) => game) => {
    const game = first(scenario('[start]-[B]-[ ]-[A]-[antidote]', { ...OPEN, turn }));
    return typesOf(botPlays(game, A, company)).includes('takeAntidote');
  };
  const asking = (game) => game.send(B, { type: 'ping', cell: '4,0' });
  expect(takes(WITH_B, 3)).toBe(false);
  expect([takes({}, 3), takes(WITH_B, 8), takes(WITH_B, 3, asking)]).toEqual([true, true, true]);
});

test('it takes about two seconds over an action, and hurries as the clock runs out', () => {
  const { board, now } = scenario('[A]');
  expect(virus.botPause(board, A, now)).toBeGreaterThanOrEqual(1800);
  expect(virus.botPause(board, A, board.clockEndsAt - 5000)).toBe(900);
});

test('standing in, it leaves the player’s standing orders alone', () => {
  const game = position('[A]');
  expect([botAt(game, A).type, botAt(game, A, { standIn: true }).type]).toEqual([
    'setOrders',
    'answer',
  ]);
});
