import { expect, test } from 'vitest';
import { playGame } from '#server/simulation/play-out.ts';
import { rateOf, reportOf } from '#server/simulation/report.ts';
import { add, ROUND_MS, tally, turnTally } from '#tests/support/tally.ts';

const reportWith = (changes) =>
  reportOf([playGame({ ...tally, ...changes }, { players: 2, options: {}, seed: '1' }, 0)]);

test.for([
  ['wins', {}],
  ['stuck', { clock: undefined }],
  ['stuck', { clock: undefined, bot: () => ({ type: 'note', text: 'for ever' }) }],
  ['errors', { bot: () => add(99) }],
  ['errors', { start: () => JSON.parse('not a state') }],
])('a simulation counts a game among its %s', ([counted, changes]) => {
  expect(reportWith(changes)).toMatchObject({
    games: 1,
    wins: 0,
    errors: 0,
    stuck: 0,
    [counted]: 1,
  });
});

test('a bot that thinks for longer than the clock runs never gets to act', () => {
  expect(reportWith({}).milestones).toEqual({ three: { games: 1, meanTurn: 2 } });
  expect(reportWith({ botPause: () => ROUND_MS * 99 })).toMatchObject({ wins: 0, milestones: {} });
});

test('a game with no clock is simulated with the options that its seats settle', () => {
  const plan = { players: 1, options: { seats: 3, opponents: 1 }, seed: '1' };
  expect(reportOf([playGame(turnTally, plan, 0)])).toMatchObject({ wins: 1, errors: 0 });
});

test('seats that wait for their turn do not make a long game count as stuck', () => {
  const longGame = {
    ...turnTally,
    outcome: ({ board }) => (board.note.length === 1500 ? { winners: [0] } : undefined),
    bot: ({ note }, { seat }) => (seat === 0 ? { type: 'note', text: `${note}.` } : undefined),
  };
  const plan = { players: 16, options: { seats: 16, opponents: 0 }, seed: '1' };
  expect(reportOf([playGame(longGame, plan, 0)])).toMatchObject({ wins: 1 });
});

test('the interval is Wilson’s', () => {
  expect(rateOf(81, 263).interval).toEqual([0.255, 0.366]);
  expect(rateOf(0, 20).interval).toEqual([0, 0.161]);
});

test('wins are counted by seat, losses by cause, and an opponent’s wins only where there was one', () => {
  const outcomes = [
    { winners: [0, 1] },
    { winners: [], lostTo: 'time', opponentWon: false },
    { winners: [2], lostTo: 'theft', opponentWon: true },
    { winners: [2], lostTo: 'theft', opponentWon: true },
  ];
  const report = reportOf(
    outcomes.map((outcome, number) => ({ number, players: 4, outcome, milestones: {} })),
  );
  expect(report).toMatchObject({
    winRate: 0.25,
    winsBySeat: [1, 1, 2, 0],
    opponent: { games: 3, wins: 2 },
  });
  expect(Object.entries(report.losses)).toEqual([
    ['theft', 2],
    ['time', 1],
  ]);
});
