import { expect, test } from 'vitest';
import { position, searching, withBystander } from './support/position.ts';

const knows = (game, seat, face) => JSON.stringify(game.seenBy(seat)).includes(`"${face}"`);
const knowers = (game, face) => [0, 1, 2, undefined].filter((seat) => knows(game, seat, face));
const EVERYONE = [0, 1, 2, undefined];
/** Seat 2 has the zombies, and nobody sits at `undefined`. */
const THREE = { seats: 3 };

test('ZP-5 a held card is seen by all human seats only, an event by all, and the deck by none', () => {
  const game = searching(['frenzy', 'pistol', 'medPak'], {}, THREE).send('search');
  expect(knowers(game, 'pistol')).toEqual([0, 1]);
  expect(knowers(game, 'frenzy')).toEqual(EVERYONE);
  expect(knowers(game, 'medPak')).toEqual([]);
});

test('ZP-5 the zombie seat and spectators are sent the same whichever card is found', () => {
  const [one, other] = ['pistol', 'carKeys'].map((face) =>
    searching([face], {}, THREE).send('search'),
  );
  for (const seat of [2, undefined]) expect(one.seenBy(seat)).toEqual(other.seenBy(seat));
});

test('ZP-5 a card is shown once it is used, traded or discarded, and the rest stay hidden', () => {
  const h0 = 'E5 west pistol energyDrink flare medPak secret';
  const game = searching(['wrench'], { h0, h1: 'F5 north', z1: 'E4 north' }, THREE).send('search');
  const shown = () =>
    ['wrench', 'energyDrink', 'flare', 'pistol', 'medPak'].filter((face) => knows(game, 2, face));
  expect(shown()).toEqual([]);
  game.answer(game.card('wrench'));
  expect(shown()).toEqual(['wrench']);
  game.use('energyDrink');
  expect(shown()).toEqual(['wrench', 'energyDrink']);
  game.send({ type: 'trade', partner: 'h1', cards: [game.card('flare')] });
  game
    .arrange(({ board }) => Object.assign(board.humans.h0, { square: 'F4' }))
    .roll(2, 3)
    .attack('unarmed');
  expect(shown()).toEqual(['wrench', 'energyDrink', 'flare']);
  game.roll(2).attack();
  expect(shown()).toEqual(['wrench', 'energyDrink', 'flare', 'pistol']);
});

test('ZP-5 a trade that is only offered, or declined, shows nothing', () => {
  const game = withBystander({ h0: 'F3 west flare secret', h2: 'G3 east' }, THREE);
  game.send({ type: 'trade', partner: 'h2', cards: ['c1'] }).answer('decline');
  expect(knowers(game, 'flare')).toEqual([0, 1]);
});

test('ZP-5 ZP-57 a bitten human with any secret card is asked, so asking betrays no Med Pak', () => {
  const [one, other] = ['medPak', 'flare'].map((face) =>
    position({ h0: `G3 north ${face} secret`, z1: 'F3 east' }, { turn: 'zombies' })
      .roll(5)
      .bite(),
  );
  expect(one.seenBy(1)).toEqual(other.seenBy(1));
  expect(other.refusal({ type: 'answer', choice: 'medPak' })).toBe('noSuchAnswer');
  expect(one.refusal({ type: 'answer', choice: 'medPak' }, 1)).toBe('nothingAsked');
  for (const game of [one, other]) game.roll(3).answer('endure');
  expect(one.seenBy(1)).toEqual(other.seenBy(1));
});

test('ZP-5 ZP-41 a turned human’s cards stay hidden, and a seat that goes over is told no more', () => {
  const figures = { h0: 'G3 north infected pistol secret', h1: 'E5 west' };
  const game = position(figures, { seats: 4, dice: [1], cards: ['flare'] });
  game.answer('playOn').send('search');
  expect([0, 1, 2, 3].filter((seat) => knows(game, seat, 'flare'))).toEqual([1, 2]);
  expect(knows(game, 3, 'pistol')).toBe(false);
});

test.each(['automatic', 'byHand'])(
  'with %s zombies there is nobody to hide a card from',
  (zombies) => {
    const game = searching(['pistol'], {}, { zombies }).send('search');
    expect(knows(game, undefined, 'pistol')).toBe(true);
  },
);

test('the end of the game shows every card that is held, but not the deck', () => {
  const game = searching(['pistol', 'flare'], {}, THREE).send('search');
  game.send({ type: 'concede', conceding: true }, 2);
  expect([knowers(game, 'pistol'), knowers(game, 'flare')]).toEqual([EVERYONE, []]);
});
