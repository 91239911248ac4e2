import { expect, test } from 'vitest';
import { lineOf } from '#client/games/after-the-virus/log/words.ts';
import { aimed, repaid } from '#client/games/after-the-virus/moves/editing.ts';
import { offersOf } from '#client/games/after-the-virus/moves/offers.ts';
import { priceOf } from '#client/games/after-the-virus/moves/prices.ts';
import { settingsOf } from '#client/games/after-the-virus/moves/settings.ts';
import { labelOf, moveWords } from '#client/games/after-the-virus/moves/words.ts';
import { rowsOf } from '#client/games/after-the-virus/table/rows.ts';
import { isAction } from '#shared/games/after-the-virus/actions/perform.ts';
import { preview } from '#shared/games/after-the-virus/actions/preview.ts';
import { hintFor } from '#shared/games/after-the-virus/ai/advice.ts';
import { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { position, TestGame } from '../support/game.ts';

const nameOf = (seat) => ['Ada', 'Grace', 'Alan'][seat];
const speaker = ({ board }) => ({ board, seat: 0, nameOf });
const needsOf = ({ board }) => new Needs(board, 0);
const titles = (game, card) =>
  offersOf(needsOf(game), card).map(
    ({ move, whyNot }) => whyNot ?? labelOf(speaker(game), move)[0],
  );

test('a weapon is offered for each player, and a card that cannot be used says why', () => {
  const game = position(
    { prepared: 'spikePit shotgun', attackers: '1 1', scouted: 'pub' },
    { attackers: '4' },
  );
  expect(titles(game, 'spikePit')).toEqual(['Kill 2 zombies', 'Kill 3 zombies for Grace']);
  expect(titles(game, 'shotgun')).toEqual(['It has no ammo.']);
  expect(titles(game, 'pub')).toEqual(['You have too few cards in hand to pay for that.']);
});

test('one tap changes one card of a payment, either way', () => {
  const needs = needsOf(
    position({ hand: 'run pub crow', scouted: 'harpoon', unprepared: 'minigun' }),
  );
  const move = { type: 'retrieve', card: 'harpoon', pay: ['run', 'pub'], ammo: [] };
  expect(repaid(needs, move, 'crow').pay).toEqual(['crow', 'run']);
  expect(repaid(needs, move, 'run').pay).toEqual(['pub', 'crow']);
  const loading = { type: 'prepare', card: 'minigun', pay: [], ammo: ['run'] };
  expect([repaid(needs, loading, 'pub').ammo, repaid(needs, loading, 'run').ammo]).toEqual([
    ['run', 'pub'],
    [],
  ]);
});

test('a tap on an attacker aims at it first', () => {
  const needs = needsOf(position({ prepared: 'spikePit', attackers: '1 2 4' }));
  expect(aimed(needs, { type: 'use', card: 'spikePit' }, 0, 'zombie2').targets).toEqual([
    'zombie2',
    'zombie2',
    'zombie1',
  ]);
});

test('a move that throws away a life, a team-mate or the win has a price', () => {
  const dying = { attackers: '1', has: { wounds: ['leg', 'arm'] } };
  const game = position({ ...dying, hand: 'bearTrap crow' });
  expect(priceOf(speaker(game), { type: 'takeAttack', card: 'zombie1', slot: 'brain' })).toBe(
    moveWords.prices.death,
  );
  expect(priceOf(speaker(game), { type: 'scout', card: 'bearTrap' })).toBe(moveWords.prices.doomed);
  expect(priceOf(speaker(game), { type: 'scout', card: 'crow' })).toBe(false);
  expect(priceOf(speaker(position({ hand: 'run' }, dying)), { type: 'done', done: true })).toBe(
    moveWords.prices.abandons('Grace'),
  );
  const won = position({
    options: { mission: '1B' },
    prepared: 'harpoon fireAxe crow bearTrap carAlarm',
    discard: '1',
  });
  expect(priceOf(speaker(won), { type: 'use', card: 'carAlarm', targets: ['zombie1'] })).toBe(
    moveWords.prices.goal,
  );
});

test('in whole games, what is offered is accepted, and does what the screen showed', () => {
  let checked = 0;
  for (const mission of ['1A', '3C', '5A']) {
    const played = TestGame.start(2, { mission }, mission).playOn((game) => {
      const cards = Object.values(rowsOf(game.board, game.me)).flat();
      for (const { move, whyNot } of cards.flatMap((card) => offersOf(needsOf(game), card))) {
        const sent = JSON.parse(JSON.stringify(move));
        expect(labelOf(speaker(game), move).join()).not.toMatch(/undefined|NaN/);
        expect(game.refusal(sent) === undefined).toBe(whyNot === undefined);
        if (whyNot || !isAction(move) || game.me.done) continue;
        const { board, reveals } = preview(game.board, 0, move);
        if (!reveals) expect(game.copy().send(sent).board.players).toEqual(board.players);
        checked += 1;
      }
    });
    for (const fact of played.facts) expect(lineOf(fact, nameOf)).not.toMatch(/undefined|NaN/);
  }
  expect(checked).toBeGreaterThan(500);
});

test.each([
  [
    'abandons',
    [{ prepared: 'shotgun+run' }, { attackers: '1', has: { wounds: ['leg', 'arm'] } }],
    { type: 'done', done: true },
    /Grace may die/,
  ],
  [
    'a reshuffle',
    [{ hand: 'secondWind', deck: 'run' }],
    { type: 'use', card: 'secondWind' },
    /brings wave 2/,
  ],
  [
    'the last wave',
    [{ hand: 'secondWind', options: { mission: '2C' }, has: { wave: 6 } }],
    { type: 'use', card: 'secondWind' },
    /everyone loses/,
  ],
  [
    'a win in hand',
    [
      {
        hand: 'safeHouse',
        prepared: 'survivor',
        turn: 12,
        options: { mission: '4C' },
        has: { saved: 4 },
      },
    ],
    { type: 'done', done: true },
    /still meet the goal/,
  ],
  [
    'an empty Minigun',
    [{ unprepared: 'minigun' }],
    { type: 'prepare', card: 'minigun' },
    /no ammo/,
  ],
])('a second press is asked for: %s', (_, layouts, move, price) => {
  expect(priceOf(speaker(position(...layouts)), move)).toMatch(price);
});

test('the hint is to wait for a team-mate who can help', () => {
  const dying = { attackers: '1', has: { wounds: ['leg', 'arm'] } };
  expect(hintFor(position(dying, { prepared: 'shotgun+run' }).board, 0)).toBe('wait');
  expect(hintFor(position(dying, {}).board, 0).type).toBe('takeAttack');
});

test('in a discard pile, a card that does not fit takes the place of the others', () => {
  const use = { type: 'use', card: 'huntingRifle', ammo: ['run'], targets: ['zombie2'] };
  const settings = settingsOf(
    needsOf(position({ prepared: 'huntingRifle+run', discard: '1 2' })),
    use,
  );
  expect(settings.map(({ toggled }) => toggled.targets)).toEqual([['zombie1'], ['zombie2']]);
});
