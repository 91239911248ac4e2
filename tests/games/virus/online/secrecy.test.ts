import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { A, B, C } from '../support/scenario.ts';
import { CLUE } from '../support/spy.ts';
import { record } from './recording.ts';
import { aTurn, dealt } from './spy-turn.ts';

const OTHERS_SECRETS = {
  'B is the spy': { roles: ['loyal', 'spy', 'loyal'] },
  'C is the spy': { roles: ['loyal', 'loyal', 'spy'] },
  'the others hold other clues': { clues: [CLUE.WEST, CLUE.DEAD_END] },
  'B rejects another event': { event: 'Supply Drop' },
  'the wounds are infected': { wounds: ['infected', 'infected'] },
  'the decks lie in another order': { buried: (deck) => deck.toReversed(), traps: ['gas'] },
  'the Boss has another card': { bosses: ['brooding'] },
};
const ALL_AT_ONCE = Object.assign({}, ...Object.values(OTHERS_SECRETS));

test.for([...Object.entries(OTHERS_SECRETS), ['all of that is so', ALL_AT_ONCE]])(
  'a hero and the spectators get the same bytes as with no spy if %s',
  async ([_, secrets]) => {
    const [plain, other] = [dealt({}), dealt(secrets)];
    expect(other.vault).not.toEqual(plain.vault);
    const [one, two] = [await record(plain, aTurn), await record(other, aTurn)];
    expect([one.board.turn, one.board.heroes[C].wounds.length]).toEqual([3, 1]);
    expect(two.seats[A]).toEqual(one.seats[A]);
    expect(two.spectators).toEqual(one.spectators);
  },
);

/** Whether hero A, hero B and the spectators can each tell two recordings apart. */
function whoCanTell(one, two) {
  const streams = ({ seats, spectators }) => [seats[A], seats[B], spectators].map(String);
  return streams(one).map((stream, at) => stream !== streams(two)[at]);
}

test('the comparison notices a public difference as small as one claim', async () => {
  const claiming = (clue) => record(dealt({}), (table) => aTurn(table, clue));
  expect(whoCanTell(await claiming(CLUE.WEST), await claiming(CLUE.EAST))).toEqual([
    true,
    true,
    true,
  ]);
});

const withRolesInViews = {
  seatView: (state, seat) => ({ ...virus.seatView(state, seat), roles: state.vault.roles }),
};
const withPublicFacts = {
  apply: (draft, input, context) =>
    virus.apply(draft, input, { ...context, emit: (fact) => context.emit(fact, 'everyone') }),
};

test.for([
  ['a secret that reaches its owner', {}, [false, true, false]],
  ['a leak through the seat view', withRolesInViews, [true, true, false]],
  ['a leak through the facts', withPublicFacts, [true, true, true]],
])('the comparison notices %s', async ([_, changes, told]) => {
  const one = await record(dealt({}), aTurn, changes);
  expect(whoCanTell(one, await record(dealt(ALL_AT_ONCE), aTurn, changes))).toEqual(told);
});
