import { expect, test } from 'vitest';
import { words } from '#client/wording/zombie-plague.ts';
import { position } from '#tests/support/zombie-plague/position.ts';

function lineFor(game) {
  const [fact] = game.roll(5).attack().facts('attacked');
  return words.log.line(fact, { figure: (id) => id });
}

test('ZP-33 the log calls a bat’s body hit deadly to a zombie, and not to a human', () => {
  const [h0, feud] = ['H7 north baseballBat', { epilogue: { seal: [], feud: true } }];
  expect(lineFor(position({ h0, z1: 'H6 south' }))).toMatch('killing');
  expect(lineFor(position({ h0, h2: 'H6 south' }, { seats: 3, board: feud }))).not.toMatch(
    'killing',
  );
});
