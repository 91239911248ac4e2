import { expect, test } from 'vitest';
import { afterTheVirus } from '#server/games/after-the-virus/game.ts';
import {
  ALL_CARDS,
  dataOf,
  faceOf,
  isZombieCard,
  sorted,
  ZOMBIE_PILE,
} from '#shared/games/after-the-virus/cards/set.ts';
import { CHARACTERS, STARTING_CARDS } from '#shared/games/after-the-virus/content/characters.ts';
import { cardsOf } from './conformance/inventory.ts';
import { sizes, TestGame, times } from './support/game.ts';

const startingDeck = ({ deck, hand, attackers }) => [
  ...deck,
  ...hand,
  ...attackers.map(({ id }) => id),
];

test('AV-1 AV-2 AV-7 each player has the same 54 cards, each in one zone, and no count or wound', () => {
  for (const player of TestGame.start(3).board.players) {
    expect(cardsOf(player)).toEqual(sorted(ALL_CARDS));
    expect(player).toMatchObject({ saved: 0, wounds: [], wave: 1, discard: [], scouted: [] });
  }
  expect(ALL_CARDS).toHaveLength(54);
});

test('AV-8 the zombie pile has five 1-cards, four 2-cards, three 3-cards and two 4-cards', () => {
  expect(sizes(ZOMBIE_PILE).join('')).toBe('11111222233344');
});

test.each([
  [3, 12, 11],
  [1, 10, 13],
])(
  'AV-10 AV-11 vector 1: with %i players a deck has %i cards, and the pile %i',
  (seats, cards, pile) => {
    for (const player of TestGame.start(seats).board.players) {
      expect(startingDeck(player)).toHaveLength(cards);
      expect(sizes(startingDeck(player).filter(isZombieCard))).toEqual(times(1, seats));
      expect([player.zombiePile.length, player.inPlay.length, player.areaDeck.length]).toEqual([
        pile,
        1,
        30,
      ]);
    }
  },
);

test.each(CHARACTERS)(
  'AV-3 AV-9 the %s begins with one lasting card in play, unprepared',
  (character) => {
    const { me } = TestGame.start(1, {}, 'test', [character]);
    const [first, ...others] = STARTING_CARDS[character];
    expect(me.inPlay).toEqual([{ id: first, prepared: false, ammo: [] }]);
    expect(dataOf(first).prepare).toBeDefined();
    expect(sorted(startingDeck(me).filter((card) => !isZombieCard(card))).map(faceOf)).toEqual(
      sorted(others),
    );
  },
);

test('AV-12 vector 17: harder adds a zombie card, and easier takes off a wave', () => {
  const { me } = TestGame.start(3, { difficulty: 'harder' });
  expect(startingDeck(me)).toHaveLength(13);
  expect(sizes(startingDeck(me).filter(isZombieCard))).toEqual([1, 1, 1, 1]);
  expect([me.zombiePile.length, sizes(me.zombiePile)[0]]).toEqual([10, 1]);
  expect(TestGame.start(1, { difficulty: 'easier' }).me.wave).toBe(0);
});

test('AV-57 the first to ask has a character, and the cards are dealt when all have one', () => {
  const game = TestGame.open(2).send({ type: 'choose', character: 'medic' }, 1);
  expect(game.refusal({ type: 'choose', character: 'medic' })).toBe('characterTaken');
  expect(game.refusal({ type: 'choose', character: 'ranger' }, 1)).toBe('hasCharacter');
  expect(game.refusal({ type: 'done', done: true }, 1)).toBe('chooseFirst');
  expect(game.mate.hand).toEqual([]);
  expect(game.send({ type: 'choose', character: 'ranger' }).board).toMatchObject({
    turn: 1,
    phase: 'acting',
  });
});

test('AV-5 hands are public, and a deck is sent sorted whatever its order', () => {
  const game = TestGame.start(2).playOn(({ board }) => board.turn === 3);
  const sent = afterTheVirus.publicView(game.state);
  for (const [seat, { deck, areaDeck }] of game.state.vault.entries()) {
    expect(sent.players[seat]).toMatchObject({ deck: sorted(deck), areaDeck: sorted(areaDeck) });
    expect(areaDeck).not.toEqual(sorted(areaDeck));
    expect(afterTheVirus.seatView(game.state, seat)).toEqual({ seat });
  }
  expect(sent.players[1].hand).toEqual(game.mate.hand);
});
