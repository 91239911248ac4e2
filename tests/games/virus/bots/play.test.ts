import { expect, test } from 'vitest';
import { repeat } from '#shared/lists.ts';
import { botAt, botPlays, typesOf } from '../support/bot.ts';
import { A, afterClock, B, MISS, scenario } from '../support/scenario.ts';
import { CLUE } from '../support/spy.ts';

const OPEN = { board: { wayOpen: true } };
const NO_CARDS = { display: [] };

test('V-66 two bots split the Exits, and the first waits for the second', () => {
  const game = scenario('[exit]-[red]-[start A B]-[red]-[exit]', { A: NO_CARDS, B: NO_CARDS });
  expect(typesOf(botPlays(game, A))).toEqual(['move', 'move']);
  botPlays(game, B);
  botPlays(game, A);
  expect(game.board.wayOpen).toBe(true);
});

test('V-68 it lays its Lab cards into a Lab', () => {
  const display = [...repeat('red bend northEast', 3), 'blue cross'];
  const game = scenario('[B]-[A]-', { ...OPEN, A: { display } });
  botPlays(game, A);
  expect(game.facts('labCompleted')).toMatchObject([{ seat: A, clues: 2 }]);
});

test('V-60 it lays the colour that makes a group', () => {
  const display = ['blue cross', 'red cross', 'green cross'];
  const game = scenario('[red]-[red]-[red]-[red A]-', { ...OPEN, A: { display } });
  expect(botPlays(game, A).find(({ type }) => type === 'explore')).toMatchObject({ card: 'A1' });
});

test('V-62 it buys hearts in the first turn, and none for the last', () => {
  const hearts = (turn) => {
    const game = afterClock('[A]', { turn });
    return botAt(game, A, { standIn: true }).basket.heart ?? 0;
  };
  expect([hearts(1) > 0, hearts(8)]).toEqual([true, 0]);
});

test.each([
  ['redraws a clue that no room could be built for', 12, true],
  ['keeps one that singles out a room', CLUE.BESIDE_RED, false],
])('V-68 it %s', (_, clue, redraw) => {
  const game = scenario('[red]-[ ]-[ ]-[blue northEast A]-', {
    ...OPEN,
    clues: [clue],
    A: { display: ['green bend northEast', 'blue tee', 'blue tee'] },
  });
  game.explore(A, 'east', { turns: 3 });
  expect(game.prompt(A).options[botAt(game, A, { standIn: true }).option]).toEqual({ redraw });
});

test('V-70 it builds the room that the clues describe, and carries the antidote out', () => {
  const display = ['blue cross', 'green straight', 'red bend'];
  const board = { wayOpen: true, clues: [CLUE.TWO_OPENINGS, CLUE.BESIDE_BLUE] };
  const game = scenario('[start A]-', { board, A: { display } });
  botPlays(game, A);
  expect(game.hero(A).status).toBe('left');
  expect(game.board.antidote.carrier).toBe(A);
});

test('V-42 it fights a weak foe with bullets in hand, and flees without', () => {
  const first = (bullet) =>
    botAt(scenario('[red]-[red]-[red]-[A blooder]', { ...OPEN, A: { bullet, ...NO_CARDS } }), A)
      .type;
  expect([first(10), first(0)]).toEqual(['fight', 'move']);
});

test('V-30 it mends a throw that one more piece turns into a kill, and no other', () => {
  const after = (squares) =>
    botAt(scenario('[A dog]', OPEN).fight(A, { cube: 2, bullet: 2 }, squares), A).type;
  expect([after([0, MISS, 1, 2]), after([0, 3, 1, 2])]).toEqual(['mend', 'spend']);
});

test('V-22 cornered, it shuts a door on what is coming', () => {
  const game = scenario('[A]-[blooder]', { ...OPEN, A: { door: 1, bullet: 0 } });
  expect(botAt(game, A)).toEqual({ type: 'placeDoor', side: 'east', closed: true });
});

test('V-23 it mines the way behind it', () => {
  const game = scenario('[ ]-[A]-[2blooder]', {
    ...OPEN,
    level: 2,
    A: { explosive: 3, bullet: 0 },
  });
  expect(typesOf(botPlays(game, A)).slice(0, 2)).toEqual(['plantExplosives', 'move']);
});

test('V-21 V-27 it breaches a wall and uses adrenaline to get the antidote out', () => {
  const game = scenario('[start]-[red]-[red]-[red] [blue A antidote]', {
    ...OPEN,
    A: { cube: 2, breach: 1, adrenaline: 1, ...NO_CARDS },
  });
  expect(typesOf(botPlays(game, A))).toEqual(expect.arrayContaining(['breach', 'useAdrenaline']));
  expect(game.hero(A).status).toBe('left');
});

test('V-77 it lays no card that the deck could not replace', () => {
  const explores = (left) => {
    const game = scenario('[red]-[red]-[red A]-', {
      ...OPEN,
      A: { display: repeat('red cross', 8) },
    });
    game.arrange(({ board, vault }) => {
      vault.roomDeck.length = left;
      board.roomsLeft = left;
    });
    return typesOf(botPlays(game, A)).includes('explore');
  };
  expect([explores(50), explores(1)]).toEqual([true, false]);
});
