import { expect, test } from 'vitest';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import { humanBot } from '#shared/games/zombie-plague/ai/human.ts';
import { walkBetween } from '#shared/games/zombie-plague/map/walks.ts';
import { ALL_SEARCHED, OUTER_SEAL, position } from '../support/position.ts';

const PERSON = 1;
const ZOMBIES = 2;
const atHome = () =>
  position(
    { h0: 'F7 north', h3: 'K6 north', z1: 'A2 north' },
    { seats: 3, turn: 'h0' },
  ).trustLuck();

/** Where the bot's human stands after its turn's first move. */
function movesTo(game) {
  game.send(humanBot(game.board, game.board.humans.h0), 0);
  return game.board.humans.h0.square;
}

test('a bot heads for a team-mate’s ping, but not for the zombie player’s', () => {
  const ping = { type: 'call', call: 'here', square: 'F14' };
  const [unasked, asked, lured] = [
    atHome(),
    atHome().send(ping, PERSON),
    atHome().send(ping, ZOMBIES),
  ].map(movesTo);
  expect(walkBetween(atHome().board, asked, 'F14')).toBeLessThan(
    walkBetween(atHome().board, unasked, 'F14'),
  );
  expect(lured).toBe(unasked);
});

test('it builds no barricade while it is asked to wait', () => {
  const atWindow = () =>
    position(
      { h0: 'F11 south pistol', h3: 'K6 north' },
      {
        seats: 3,
        turn: 'h0',
        board: { searched: ALL_SEARCHED, barricades: OUTER_SEAL.filter((id) => id !== 'F11F12') },
      },
    );
  const next = ({ board }) => humanBot(board, board.humans.h0).type;
  expect(next(atWindow())).toBe('barricade');
  expect(next(atWindow().send({ type: 'call', call: 'wait' }, PERSON))).not.toBe('barricade');
});

test('a call is never stale, and changes nothing else', () => {
  const game = atHome();
  const { board } = game;
  expect(zombiePlague.fitsAnyStage({ type: 'call', call: 'help' })).toBe(true);
  expect(game.send({ type: 'call', call: 'help' }, PERSON).board).toEqual({
    ...board,
    calls: [{ seat: PERSON, call: 'help', round: 1 }],
  });
});
