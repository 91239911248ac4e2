import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { add, tally } from '#tests/support/tally.ts';
import { OK, refused, tallyGame, tallyLobby } from '#tests/support/tally-table.ts';

/** A lobby of two people and some bots. The game writes what it was told of the seats on its board. */
async function lobbyOf(seating, bots: number) {
  const game = {
    ...tally,
    seating: () => ({ fewest: 1, most: 6, ...seating }),
    start(options, seats, context) {
      const state = tally.start(options, seats, context);
      return { ...state, board: { ...state.board, note: JSON.stringify(seats) } };
    },
  };
  const table = await tallyLobby({ games: [game] });
  for (const _ of range(bots)) await table.host.ask('addBot');
  return table;
}

test.for([
  [{ kind: 'cooperative' }, [0, 0, 0, 0], [4, 1, 2, 3]],
  [{ kind: 'sides', opponents: 1 }, [0, 0, 0, 1], [4, 1, 2, 5]],
  [{ kind: 'teams', teams: 2 }, [0, 1, 0, 1], [4, 1, 2, 3]],
  [{ kind: 'freeForAll' }, [0, 1, 2, 3], [4, 1, 2, 3]],
])('a game seated as %j starts with the sides %j', async ([seating, sides, avatars]) => {
  const { host } = await lobbyOf(seating, 2);
  await host.ask('pickAvatar', { avatar: 4 });
  expect(await host.ask('start')).toEqual(OK);
  expect(JSON.parse(host.board.note)).toEqual(
    sides.map((side, seat) => ({ avatar: avatars[seat], side, isBot: seat > 1 })),
  );
});

test.for([
  [{ kind: 'freeForAll', fewest: 4 }, 'tooFewPlayers'],
  [{ kind: 'teams', teams: 2 }, 'unevenTeams'],
])('a game seated as %j waits for a fourth seat', async ([seating, code]) => {
  const { host } = await lobbyOf(seating, 1);
  expect(await host.ask('start')).toEqual(refused(code));
  await host.ask('addBot');
  expect(await host.ask('start')).toEqual(OK);
});

test('with a stage for each seat, only my own action makes my command stale', async () => {
  const stage = ({ added }, seat) => (added.includes(seat) ? 'after' : 'before');
  const { host, guest } = await tallyGame({ games: [{ ...tally, stage }] });
  expect(await guest.play(add(1), 'before')).toEqual(OK);
  expect(await host.play(add(1), 'before')).toEqual(OK);
  expect(await guest.play({ type: 'roll' }, 'before')).toEqual(refused('stale'));
});

test('a figure picks its team, and the seats are put in turn', async () => {
  const { host } = await lobbyOf({ kind: 'teams', teams: 2 }, 2);
  await host.ask('pickAvatar', { avatar: 5 });
  expect(await host.ask('start')).toMatchObject({ code: 'lopsidedTeams' });
  await host.ask('pickAvatar', { avatar: 0 });
  await host.ask('pickAvatar', { avatar: 3 });
  expect(await host.ask('start')).toEqual(OK);
  expect(JSON.parse(host.board.note).map(({ avatar }) => avatar)).toEqual([2, 3, 0, 1]);
  expect([host.seat.seat, host.table.host]).toEqual([1, 1]);
});
