import { expect, test } from 'vitest';
import { believedClues } from '#shared/games/virus/clues/claims.ts';
import { candidateRooms } from '#shared/games/virus/clues/clues.ts';
import { A, B } from '../support/scenario.ts';
import { playAccepted } from '../support/served.ts';
import { CLUE, claim, honest, spyGame } from '../support/spy.ts';
import { record } from './recording.ts';

const { BESIDE_BLUE, EAST, TWO_OPENINGS, WEST, WINGS } = CLUE;
const ROW = '[red A B]-[ ]-[ ]-[blue]';

/** B claims a clue, and A walks to the room that it singles out. */
const following =
  (clue) =>
  async ({ players, rejoinAll }) => {
    await playAccepted(players[B], claim(1, clue));
    for (const to of ['2,1', '3,1']) await playAccepted(players[A], { type: 'move', to });
    await rejoinAll();
  };

const holding = (role, clue, mine) =>
  spyGame(ROW, { roles: ['loyal', role], A: { hidden: [mine] }, B: { hidden: [clue] } });

test.for([
  ['by itself', BESIDE_BLUE, EAST],
  ['with a hero’s true claim', WINGS, honest(TWO_OPENINGS)],
])('a lie that singles out a room %s looks exactly like the truth', async ([_, said, mine]) => {
  const truth = await record(holding('loyal', said, mine), following(said));
  const lie = await record(holding('spy', WEST, mine), following(said));
  expect(candidateRooms(lie.board, believedClues(lie.board))).toEqual(['3,1']);
  expect(lie.board.antidote).toEqual({ cell: '3,1' });
  expect(lie.seats[A]).toEqual(truth.seats[A]);
  expect(lie.spectators).toEqual(truth.spectators);
});

test.for([
  ['loyal', BESIDE_BLUE, { carrier: A }],
  ['spy', WEST, {}],
])(
  'only taking the token shows what the %s hero’s claim was worth',
  async ([role, clue, antidote]) => {
    const { board } = await record(holding(role, clue, EAST), async (table) => {
      await following(BESIDE_BLUE)(table);
      await playAccepted(table.players[A], 'takeAntidote');
    });
    expect([board.antidote, board.clues, board.heroes[B].role]).toEqual([
      antidote,
      [clue],
      undefined,
    ]);
  },
);
