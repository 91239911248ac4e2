import { expect, test } from 'vitest';
import { botAt, botPlays, typesOf } from '../support/bot.ts';
import { A, B, scenario } from '../support/scenario.ts';

const OPEN = { board: { wayOpen: true } };
const BOSS = 1;

/** Lets the Boss bot answer for as long as it is asked. Gives its commands. */
function bossPlays(game) {
  const commands = [];
  for (let next = botAt(game, BOSS); next; next = botAt(game, BOSS)) {
    commands.push(next);
    game.send(BOSS, next);
  }
  return commands;
}

test('VV-9 VV-11 the Boss bot crowns a Leader with its strongest card, and hunts the hero', () => {
  const game = scenario('[A]-[ ]-[ ]-[desu]', { hands: [['dazzling', 'piercing']], level: 3 });
  expect(typesOf(bossPlays(game.endClock()))).toContain('crown');
  expect(Object.values(game.board.creatures)).toMatchObject([
    { owner: BOSS, cell: game.hero(A).cell, card: { power: 'piercing' } },
  ]);
});

test('VV-8 a Boss player’s suggestion takes a Leader to the hero, not away', () => {
  const game = scenario('[A]-[mutant]-[ ]', { hands: [['swift']] })
    .endClock()
    .playTo('tie');
  game.answer(BOSS).expectMap('[A mutant]-[ ]-[ ]');
});

test('VV-6 a hero bot plays against a person as against a bot, and tells them no plans', () => {
  const against = (people) =>
    botPlays(scenario('[start A]-[red]-[ ]-[exit]', { hands: [['swift']] }), A, { people });
  expect(typesOf(against([BOSS]))).toContain('move');
  expect(against([BOSS])).toEqual(against([]));
});

test('VV-14 the bot nearest to the Computer buys what it needs, and one that has it goes there', () => {
  const map = '[start]-[red A]-[ ]-[computer]';
  const shopping = scenario(map, { ...OPEN, reboot: true })
    .endClock()
    .playTo('shop');
  expect(botAt(shopping, A, { standIn: true }).basket).toMatchObject({ book: 1, explosive: 1 });
  const game = scenario(map, { ...OPEN, reboot: true, A: { book: 1, explosive: 1 } });
  botPlays(game, A);
  expect(game.board.demands.reboot.state).toBe('met');
});

test('VV-15 the nearest bot fetches the Child, and takes it out', () => {
  const game = scenario('[start B]-[A]-[ ]-[scenario child]', { ...OPEN, saveTheChild: true });
  botPlays(game, A);
  expect([game.board.demands.saveTheChild.state, game.hero(B).status]).toEqual(['met', 'inside']);
});

test('VV-15 a lone bot does not carry the antidote out before the Child has appeared', () => {
  const game = scenario('[start]-[A antidote]', { ...OPEN, saveTheChild: true });
  expect(typesOf(botPlays(game, A))).not.toContain('leave');
});

test('VV-18 it teleports where that is the shorter way', () => {
  const game = scenario('[start]-[red teleport]-[ ]-[ ]-[ ]-[ ]-[blue teleport A antidote]', {
    ...OPEN,
    teleport: true,
  });
  expect(typesOf(botPlays(game, A))).toEqual(['takeAntidote', 'teleport', 'move', 'leave']);
});

test('VV-19 it hides in smoke from a crowd, but not from one dog', () => {
  const first = (foes) =>
    botAt(scenario(`[ ]-[A ${foes}]`, { smokeBombs: true, A: { smoke: 1 } }), A).type;
  expect([first('2blooder') === 'useSmoke', first('dog') === 'useSmoke']).toEqual([true, false]);
});

test('VV-1 with no clock, a bot that holds an Exit in a fight gives up once the person has passed', () => {
  const game = scenario('[red]-[exit A 2blooder]-[red]-[start]-[red]-[exit B]', {
    noRealTime: true,
    A: { bullet: 0, shield: 2 },
  });
  expect(typesOf(botPlays(game, A, { people: [B] }))).toEqual(['ping', 'activate', 'ping']);
  game.send(B, { type: 'done', done: true });
  expect(typesOf(botPlays(game, A, { people: [B] })).at(-1)).toBe('done');
});
