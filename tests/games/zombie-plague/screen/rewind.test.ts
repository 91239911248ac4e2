import { expect, it } from 'vitest';
import { boardBefore } from '#client/games/zombie-plague/effects/rewind.ts';
import { horde, position } from '../support/position.ts';

const drawn = ({ humans, zombies, barricades }) => ({
  figures: Object.values({ ...humans, ...zombies })
    .map(({ id, square, facing, wounds }) => [id, square, facing, wounds].join())
    .sort(),
  barricades,
});

it('the facts of a zombie turn rewind the map to where everything stood', () => {
  const game = position(
    {
      h0: 'K6 east',
      h1: 'F9 south',
      h2: 'D6 north',
      z5: 'L6 west',
      z6: 'D7 north',
      ...horde(['F12', 'F13', 'E13', 'G13']),
    },
    { seats: 1, zombies: 'automatic', turn: 'h2', board: { barricades: ['F11F12'] } },
  );
  const before = game.board;
  // A spawn in the north, a bite that wounds, and a bite that turns.
  game.trustLuck().roll(1, 5, 3, 5, 1).send('endTurn');
  const { facts } = game.seenBy(0);
  expect(facts.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['placed', 'moved', 'shoved', 'wounded', 'turned', 'unbarricaded']),
  );
  const memory = new Map(Object.entries({ ...before.humans, ...before.zombies }));
  expect(drawn(boardBefore(game.board, facts, memory))).toEqual(drawn(before));
});
