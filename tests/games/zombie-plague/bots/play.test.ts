import { describe, expect, test } from 'vitest';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import { ALL_SEARCHED, OUTER_SEAL, position } from '../support/position.ts';

function choice(game, seat = game.awaited[0], people = [], standIn = false) {
  const { board, view } = game.seenBy(seat);
  return zombiePlague.bot(board, view, { now: 0, people, standIn });
}

/** Lets the bots play the turn of the human who is acting. */
function playTurn(game) {
  const { acting } = game.trustLuck().board;
  while (game.board.acting === acting) game.send(choice(game));
  return game;
}

describe('a human bot', () => {
  test('walks to a Search square, faces it and searches', () => {
    const game = playTurn(position({ h0: 'I10 north' }, { cards: ['wrench'] }));
    expect([game.board.searched, game.cards('h0')]).toEqual([['I11'], ['wrench']]);
  });

  test('attacks a zombie that is about to bite it', () => {
    const game = position({ h0: 'H11 north fireAxe', z1: 'H10 south' });
    expect(choice(game)).toEqual({ type: 'attack', mode: 'weapon' });
  });

  test('does not fire a Shotgun into a friend', () => {
    const figures = { h0: 'H11 north shotgun', z1: 'H10 south' };
    expect(choice(position(figures))).toMatchObject({ type: 'attack' });
    expect(choice(position({ ...figures, h1: 'I10 north' })).type).not.toBe('attack');
  });

  test('gets into the car with the keys, and tries the engine', () => {
    const game = playTurn(position({ h0: 'N5 east carKeys' }));
    expect(game.facts('engineTried').length).toBeGreaterThan(0);
  });

  test('puts up the last barricade of a house that is searched', () => {
    const barricades = OUTER_SEAL.filter((id) => id !== 'H5H4');
    const game = position({ h0: 'H7 north' }, { board: { searched: ALL_SEARCHED, barricades } });
    expect(playTurn(game).board.ending).toEqual({ cause: 'sealed', winners: [0] });
  });

  test('steps back from the cellar door, so that the zombie beyond it can come', () => {
    const game = position(
      { h0: 'T7 south fireAxe', z1: 'D9 north' },
      { board: { cellarDoor: 'D9' } },
    );
    expect(playTurn(game).figure('h0').square).not.toBe('T7');
  });

  test('concedes when the people on its side have, and not before', () => {
    const game = position({ h0: 'H7 north', h2: 'H6 north' }, { seats: 3 });
    expect(choice(game, 1, [0])).toBeUndefined();
    game.send({ type: 'concede', conceding: true }, 0);
    expect(choice(game, 1, [0])).toEqual({ type: 'concede', conceding: true });
  });

  test('withdraws its concession when a person on its side does', () => {
    const game = position({ h0: 'H7 north', h1: 'H6 north', h2: 'H5 north' }, { seats: 4 });
    game.send({ type: 'concede', conceding: true }, 0).send(choice(game, 1, [0]), 1);
    expect(choice(game, 1, [0])).toBeUndefined();
    game.send({ type: 'concede', conceding: false }, 0);
    expect(choice(game, 1, [0])).toEqual({ type: 'concede', conceding: false });
    expect(choice(game, 1, [0], true)).toBeUndefined();
  });

  test('ZP-41 goes over to the zombies, but not for a person whose seat it only keeps', () => {
    const game = position({ h0: 'G3 north infected', h1: 'H6 north' }, { seats: 4, dice: [1] });
    const answers = [false, true].map((standIn) => choice(game, 0, [1], standIn).choice);
    expect(answers).toEqual(['playOn', 'watch']);
  });

  test('does not concede for a person whose seat it only keeps', () => {
    const game = position({ h0: 'H7 north', h2: 'H6 north' }, { seats: 3 });
    game.send({ type: 'concede', conceding: true }, 0);
    expect(choice(game, 1, [0, 2], true)).toBeUndefined();
  });
});
