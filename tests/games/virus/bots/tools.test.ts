import { expect, test } from 'vitest';
import { repeat } from '#shared/lists.ts';
import { botAt, botPlays, typesOf } from '../support/bot.ts';
import { A, afterClock, B, scenario } from '../support/scenario.ts';

const OPEN = { board: { wayOpen: true } };
const NO_CARDS = { display: [] };

test('V-43 it shoots at a blooder that stands with a team-mate, if it has the bullets', () => {
  const shoots = (bullet) =>
    typesOf(
      botPlays(
        scenario('[start A]-[B blooder]', { ...OPEN, A: { bullet, cube: 14, ...NO_CARDS } }),
        A,
      ),
    ).includes('shoot');
  expect([shoots(10), shoots(2)]).toEqual([true, false]);
});

test('V-45 it offers a joint throw to a bot, which joins, and keeps no person to the 3 seconds', () => {
  const game = scenario('[start A B 2blooder]', { ...OPEN, A: NO_CARDS, B: NO_CARDS });
  expect(botPlays(game.copy(), A, { people: [B] })[1]).toMatchObject({
    type: 'fight',
    joint: false,
  });
  const offer = botAt(game, A);
  expect(offer).toMatchObject({ type: 'fight', joint: true });
  expect(botAt(game.send(A, offer), B).type).toBe('joinFight');
});

test('V-29 it gives its adrenaline and shields to the carrier', () => {
  const game = scenario('[start]-[ ]-[A B antidote]', {
    ...OPEN,
    A: { adrenaline: 1, shield: 2, cube: 0 },
  });
  botPlays(game.send(B, 'takeAntidote'), A);
  expect(game.hero(B).stock).toMatchObject({ adrenaline: 1, shield: 2 });
});

test('V-29 it hands the antidote to a team-mate who can run farther, unless that may be the spy', () => {
  const carrier = (spy) => {
    const game = scenario('[start]-[ ]-[ ]-[A B antidote]', { ...OPEN, spy, A: { cube: 1 } });
    botPlays(game.send(A, 'takeAntidote'), A);
    return game.board.antidote.carrier;
  };
  expect([carrier(false), carrier(true)]).toEqual([B, A]);
});

test('V-20 cornered, it bars the way', () => {
  const game = scenario('[A]-[2blooder]', { ...OPEN, A: { barrier: 1, bar: 2, bullet: 0 } });
  expect(botAt(game, A)).toEqual({ type: 'placeBarrier', side: 'east', bars: 2 });
});

test('V-28 it spends a clover on the group that would reach it, and on no other', () => {
  const slowed = (map) => {
    const game = afterClock(map, { A: { clover: 1 } });
    return game.prompt(A).options[botAt(game, A, { standIn: true }).option].cell;
  };
  expect([slowed('[A]-[2blooder]'), slowed('[A]-[ ]-[ ]-[2blooder]')]).toEqual(['2,1', undefined]);
});

test('V-68 with the cards for a Lab, it walks to where there is space for one', () => {
  const display = repeat('red bend northEast', 2);
  const game = scenario('[start A]-[ ]-[ ]-[ ]-', { ...OPEN, A: { display } });
  botPlays(game, A);
  expect(game.facts('labCompleted')).toMatchObject([{ seat: A }]);
});

test('VV-16 whatever it is after, it does not walk past the Child', () => {
  const game = scenario(
    `
     [scenario child]
       |
     [start A]-[ ]-[ ]-[exit]`,
    { saveTheChild: true },
  );
  botPlays(game, A);
  expect(game.board.child.follows).toBe(A);
});
