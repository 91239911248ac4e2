import { expect, test } from 'vitest';
import { linesOf, toneOf } from '#client/games/zombie-plague/log/lines.ts';
import { logWords } from '#client/games/zombie-plague/log/words.ts';
import { position } from '../support/position.ts';

function lineFor(game) {
  const [fact] = game.roll(5).attack().facts('attacked');
  return logWords.line(fact, { figure: (id) => id });
}

test('ZP-33 the log calls a golf club’s body hit deadly to a zombie, and not to a human', () => {
  const [h0, feud] = ['H7 north golfClub', { epilogue: { seal: [], feud: true } }];
  expect(lineFor(position({ h0, z1: 'H6 south' }))).toMatch('killing');
  expect(lineFor(position({ h0, h2: 'H6 south' }, { seats: 3, board: feud }))).not.toMatch(
    'killing',
  );
});

test('a turn with nothing in it says so, unless it is still going on', () => {
  const turns = ['h0', 'h1'].map((human) => ({ type: 'turnBegan', human, points: 4 }));
  expect(linesOf(turns, { figure: (id) => id }).map(({ text }) => text)).toEqual([
    'h0 does nothing',
    'h1’s turn: 4 points',
  ]);
});

test('a human’s death does not look like a zombie’s', () => {
  const [human, zombie] = ['h0', 'z1'].map((figure) => toneOf({ type: 'killed', figure }));
  expect(human).not.toBe(zombie);
});
