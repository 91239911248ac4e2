import { expect, test } from 'vitest';
import { A, B, scenario } from '../../support/scenario.ts';
import { offered, stackingRooms } from '../../support/variants.ts';

/** The creatures stand still in the first turn, so the Child moves in the position as drawn. */
const waiting = (map) =>
  scenario(map, { saveTheChild: true, board: { standingEffects: { creaturesFrozen: 1 } } });
const stepsOf = (map) =>
  waiting(map)
    .nextClock()
    .facts('childMoved')
    .map(({ to }) => to);

test('VV-16 each turn, before the event, the Lead moves it 1 room', () => {
  const game = waiting('[A B] [ ]-[child]-[ ]-[ ]').playTo('childStep');
  expect([game.awaited, game.board.turn, game.board.event]).toEqual([
    [[B, 'childStep']],
    2,
    undefined,
  ]);
  expect(offered(game, 'cell', B).sort()).toEqual(['2,1', '4,1']);
  game.answer(B, { cell: '4,1' }).expectMap('[A B] [ ]-[ ]-[child]-[ ]');
  expect(game.awaited).toEqual([[B, 'event']]);
});

test('VV-16 it flees up to 3 rooms from a creature that it sees, however far off', () => {
  expect(stepsOf('[ ]-[ ]-[ ]-[ ]-[child]-[zombie] [A]')).toEqual(['4,1', '3,1', '2,1']);
  const far = '[ ]-[ ]-[ ]-[child]-[ ]-[ ]-[ ]-[ ]-[zombie]\n[start A]';
  expect(stepsOf(far)).toEqual(['2,1', '1,1', '0,1']);
});

test('VV-16 it hears within 4 connected rooms, and flees until it senses nothing', () => {
  expect(stepsOf('[ ]-[ ]-[ ]-[child]-[ ]-[ ]D[zombie] [A]')).toEqual(['3,1', '2,1']);
  const unheard = waiting('[ ]-[child]-[ ]-[ ]-[ ]-[ ]D[zombie] [A]').playTo('childStep');
  expect(offered(unheard, 'cell').sort()).toEqual(['1,1', '3,1']);
});

test('VV-16 doors and barriers stop it, and with no way to flee it stays', () => {
  expect(stepsOf('[ ]D[child]0[ ] [A]')).toEqual([]);
  expect(stepsOf('[child]-[ ]-[zombie] [A]')).toEqual([]);
});

test('VV-16 it stops with the first hero whom it meets, and sets off nothing', () => {
  expect(stepsOf('[ ]-[A]-[child]-[zombie]')).toEqual(['2,1']);
  waiting('[child]-[gas armed] [A]').nextClock().expectMap('[ ]-[child armed] [A]');
});

test('VV-16 it explores as in VV-10, and the Lead turns the card', () => {
  const game = waiting('[child]-.  [A]').playTo('shop');
  game.arrange(stackingRooms('red cross', 'green bend')).playTo('turnRoom');
  expect(game.prompt(A).about).toMatchObject({ cell: '2,1', card: { shape: 'bend' } });
  game.answer(A).expectMap('[ ]-[child] [A]');
});
