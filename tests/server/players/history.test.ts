import { expect } from 'vitest';
import { range } from '#shared/lists.ts';
import { HISTORY_PAGE } from '#shared/table/player.ts';
import { onBothStores } from '#tests/support/both-stores.ts';
import { begin, finish, gather, playThrough, visitors } from '#tests/support/evening.ts';
import { add, turnTally } from '#tests/support/tally.ts';
import { failed } from '#tests/support/tally-table.ts';

const DAY_MS = 86_400_000;
const historyOf = async (device, query = '') =>
  (await device.get(`/api/player/history${query}`)).body.games;
const recordOf = async (device) => (await device.get('/api/player/record')).body.record;

/** The first to add wins alone. */
const race = {
  ...turnTally,
  outcome: (state) => turnTally.outcome(state) && { winners: [state.board.added[0]] },
};

onBothStores((test, start) => {
  test('a game is in the history of each player, present or not, and of nobody else', async () => {
    const { server, wall } = await start({ games: [race] });
    const [ada, grace, stranger] = await visitors(server, 3);
    const { id, watchId, players } = await begin([ada, grace]);
    await players[1].play(add(1), 'round 1');
    await players[1].drop(players[0]);
    wall.advance(500);
    await finish([players[0]]);
    await playThrough([ada], { options: { seats: 2 } });

    const again = await server.restart();
    const shared = {
      watchId,
      id: watchId,
      endedAt: 500,
      seats: [{ name: 'Ada' }, { name: 'Grace' }],
      outcome: { winners: [1] },
    };
    const { body } = await grace.at(again).get('/api/front-page');
    expect(body).toMatchObject({ yours: [], finished: [{ ...shared, seat: 1, result: 'won' }] });
    expect(JSON.stringify(body)).not.toContain(id);
    expect(await historyOf(ada.at(again))).toContainEqual(
      expect.objectContaining({ watchId, result: 'lost' }),
    );
    expect(await recordOf(ada.at(again))).toEqual([
      { game: 'tally', difficulty: 'for 2', played: 1, won: 1 },
      { game: 'tally', difficulty: 'for 3', played: 1, won: 0 },
    ]);
    for (const other of [stranger.at(again), again])
      expect([await historyOf(other), await recordOf(other)]).toEqual([[], []]);
  });

  test('the front page has three however many there are, and the pages leave none out', async () => {
    const { server, wall } = await start();
    const [ada] = await visitors(server, 1);
    const played = [];
    // Games that end in one moment lie on both sides of a page's end.
    for (const game of range(HISTORY_PAGE + 2)) {
      played.push((await playThrough([ada])).watchId);
      if (game % 5 === 4) wall.advance(1);
    }
    expect((await ada.get('/api/front-page')).body.finished).toHaveLength(3);
    const first = await historyOf(ada);
    const rest = await historyOf(ada, `?before=${first.at(-1).endedAt}_${first.at(-1).watchId}`);
    expect([first.length, rest.length]).toEqual([HISTORY_PAGE, 2]);
    expect([...first, ...rest].map(({ watchId }) => watchId).sort()).toEqual(played.sort());
    expect(await ada.get('/api/player/history?before=soon')).toMatchObject(
      failed(400, 'badRequest'),
    );
  });

  test('games that wait come first, then those under way, then lobbies', async () => {
    const { server, wall } = await start();
    const devices = await visitors(server, 2);
    const waiting = await begin(devices);
    wall.advance(1);
    const underWay = await begin(devices);
    await underWay.players[0].play(add(1), 'round 1');
    wall.advance(1);
    const lobby = await gather(devices);
    expect((await devices[0].yours()).map(({ id }) => id)).toEqual([
      waiting.id,
      underWay.id,
      lobby.id,
    ]);
  });

  test('erasing takes one player’s past for good, and leaves their team-mates’ and their seats', async () => {
    const { server } = await start();
    const [ada, grace] = await visitors(server, 2);
    const { players } = await playThrough([ada, grace]);
    const { id } = await begin([ada]);
    await ada.post('/api/player/history/erase', {});
    await players[0].ask('setAccess', { locked: true });
    await players[0].ask('handOver', { seat: 1 });
    expect([await historyOf(ada), await recordOf(ada)]).toEqual([[], []]);
    expect(await historyOf(grace)).toHaveLength(1);
    expect(await ada.yours()).toMatchObject([{ id }]);
  });

  test('a game that ended before its seat was handed to a player keeps its own date', async () => {
    const { server, wall } = await start();
    const { id, token } = await server.createTable({ game: 'tally' });
    const player = await server.connect(id, token);
    await player.ask('start');
    wall.advance(7);
    await finish([player]);
    wall.advance(DAY_MS);
    const [ada] = await visitors(await server.restart(), 1);
    await ada.handOver({ id, token });
    expect(await historyOf(ada)).toMatchObject([{ result: 'won', endedAt: 7 }]);
  });

  test('retention takes a game out of the history with its table', async () => {
    const { server, wall } = await start();
    const [ada] = await visitors(server, 1);
    await playThrough([ada]);
    wall.advance(DAY_MS);
    const again = await server.restart({ retention: { ended: 1 } });
    await expect.poll(() => historyOf(ada.at(again)), { timeout: 30_000 }).toEqual([]);
    expect(again.logged).toEqual([]);
  });
});
