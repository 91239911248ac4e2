import { expect, test } from 'vitest';
import { OK, refused } from '#tests/support/tally-table.ts';
import { A, afterClock, B, NO_PURCHASE, scenario } from '../support/scenario.ts';
import { send, served } from '../support/served.ts';
import { CLUE, honest, spyGame } from '../support/spy.ts';

const lastBreach = () =>
  afterClock('[A B]', {
    A: { display: ['red tee', 'red tee', 'red tee'] },
    B: { display: ['red tee', 'red tee', 'red tee'] },
  }).arrange(({ board }) => {
    board.shop.breach = 1;
  });

const RACES = [
  {
    prize: 'one empty cell',
    reach: () => scenario('[A B]-'),
    command: (game, seat) => game.exploring(seat, 'east'),
    why: 'cellTaken',
  },
  {
    prize: 'the antidote',
    reach: () => scenario('[A B antidote]'),
    command: () => 'takeAntidote',
    why: 'noAntidoteHere',
  },
  {
    prize: 'a token that rests on claims',
    reach: () => spyGame('[red]-[ ]-[A B]-[blue]', { A: { hidden: [honest(CLUE.BESIDE_BLUE)] } }),
    command: () => 'takeAntidote',
    why: 'noAntidoteHere',
  },
  {
    prize: 'the search of one room',
    reach: () => scenario('[red A B]'),
    command: () => 'search',
    why: 'alreadySearched',
  },
  {
    prize: 'the last breach in the shop',
    reach: lastBreach,
    command: (game, seat) => ({
      ...NO_PURCHASE,
      flips: game.hero(seat).display.map(({ id }) => id),
      basket: { breach: 1 },
    }),
    why: 'soldOut',
  },
];

test.for(RACES.flatMap((race) => [A, B].map((first) => ({ ...race, first }))))(
  'two heroes go for $prize at once, seat $first a hair ahead: one gets it, one is told why',
  async ({ reach, command, why, first }) => {
    const game = reach();
    const { players, spectator, settle } = await served(game);
    const seats = first === A ? [A, B] : [B, A];
    const answers = await Promise.all(
      seats.map((seat) => send(players[seat], command(game, seat))),
    );
    expect(answers).toEqual(expect.arrayContaining([OK, refused(why)]));

    await settle();
    const [winner, loser] = answers[0].ok ? seats : seats.toReversed();
    expect(spectator.board.heroes[loser]).toEqual(game.hero(loser));
    expect(spectator.board.heroes[winner]).not.toEqual(game.hero(winner));
    for (const player of players) expect(player.board).toEqual(spectator.board);
    // One who was outbid is still in the shop, to change their basket.
    expect(spectator.board.awaited.some(({ seat }) => seat === loser)).toBe(why === 'soldOut');
  },
);
