import { expect, test } from 'vitest';
import { adviceFor } from '#client/games/zombie-plague/advice/advice.ts';
import { otherGoals } from '#client/games/zombie-plague/goals/goals.ts';
import { logWords } from '#client/games/zombie-plague/log/words.ts';
import { biteWarning } from '#client/games/zombie-plague/turn/bite-warning.ts';
import { range, repeat, subsets } from '#shared/lists.ts';
import { position } from '../support/position.ts';

const HANDS = subsets(['leatherJacket', 'firstAidKit']);
const [HIT, ONE, OTHER] = [6, 1, 4];

/** What the words promise of a roll, read as a player would read them. */
function promised(warning, roll) {
  const [, onOne = warning, otherwise = warning] =
    /On a 1 (.*)On any other roll (.*)/.exec(warning) ?? [];
  const text = roll === ONE ? onOne : otherwise;
  return {
    turns: /you turn|turns you/.test(text),
    infected: /infected/.test(text),
    wounded: /take a wound/.test(text),
  };
}

test('ZP-40 what the bite prompt says of each roll is what it does, with any wounds and cards', () => {
  for (const wounds of range(4)) {
    for (const cards of HANDS) {
      const h0 = ['H6 north medPak', ...cards, ...repeat('wound', wounds)].join(' ');
      const game = position({ h0, h1: 'A14 north', z1: 'H7 north' }, { turn: 'zombies' });
      game.roll(HIT).send({ type: 'bite', zombie: 'z1' });
      const warning = biteWarning(game.board.humans.h0);
      for (const roll of [ONE, OTHER]) {
        const after = game.copy().roll(roll).send({ type: 'answer', choice: 'endure' }).board
          .humans.h0;
        const happened = {
          turns: !after,
          infected: after?.infected === true,
          wounded: after?.wounds > wounds,
        };
        expect(promised(warning, roll), `${h0} rolls ${roll}`).toEqual(happened);
      }
    }
  }
});

test('ZP-41 with the keys on a zombie, nobody is told to board and roll', () => {
  const { board } = position({ h0: 'P5 north', z1: 'K6 north carKeys' });
  expect(otherGoals(board)[0].detail).toMatch('A zombie has the keys');
  expect(adviceFor(board, board.humans.h0, String)).toMatch('z1 has the keys');
});

test('ZP-52 a roll to rise that fails says so', () => {
  const line = (roll) =>
    logWords.line(
      { type: 'infectionRolled', human: 'h0', roll, peril: 'rising' },
      { figure: String },
    );
  expect([line(5), line(1)]).toEqual([
    'h0 rolls 5 after death, and stays dead.',
    'h0 rolls 1 after death.',
  ]);
});
