import { expect, test } from 'vitest';
import { streakOf } from '#server/daily/days.ts';
import { checksumOf } from '#shared/table/replay.ts';
import { onBothStores } from '#tests/support/both-stores.ts';
import { begin, finish, gather, visitors } from '#tests/support/evening.ts';
import { add, turnTally } from '#tests/support/tally.ts';
import { failed } from '#tests/support/tally-table.ts';

const DAY_MS = 86_400_000;
const games = [
  { ...turnTally, dailyScore: ({ board }) => [{ name: 'total', count: board.total, each: 10 }] },
];

const see = async (device) => (await device.get('/api/daily/tally')).body;
const beginDaily = (devices) => begin(devices, {}, '/api/daily');

async function playDaily(devices, amount) {
  const table = await beginDaily(devices);
  await finish(table.players, amount);
  return table;
}

onBothStores((test, start) => {
  test('only a first attempt counts, from its start, and the board goes by the size of the team', async () => {
    const { server } = await start({ games });
    const [ada, grace, alan, edsger, barbara] = await visitors(server, 5);
    const left = await beginDaily([ada]);
    await playDaily([ada], 9);
    expect(await see(ada)).toMatchObject({
      streak: 0,
      attempt: { watchId: left.watchId },
      boards: [],
    });

    await finish(left.players, 2);
    await playDaily([grace], 5);
    await playDaily([alan], 2);
    await playDaily([edsger, barbara], 1);
    const { attempt, streak, boards } = await see(ada.at(await server.restart()));
    expect([attempt.result, streak]).toEqual([
      { parts: [{ name: 'total', count: 2, each: 10 }], help: [], place: 2 },
      1,
    ]);
    expect(boards).toMatchObject([
      {
        seats: 1,
        games: 3,
        rows: [
          { place: 1, score: 50 },
          { place: 2, score: 20 },
          { place: 2, score: 20 },
        ],
      },
      { seats: 2, games: 1, rows: [{ place: 1, score: 20 }] },
    ]);
    expect(boards[0].rows.filter(({ mine }) => mine)).toMatchObject([{ score: 20 }]);
  });

  test('a hint, a bot and a team-mate who knew the deal are each marked', async () => {
    const { server } = await start({ games });
    const [ada, grace, alan] = await visitors(server, 3);
    const hinted = await beginDaily([ada]);
    await hinted.players[0].ask('hint');
    await finish(hinted.players);

    const [withBot] = (await gather([grace], { botPace: 'instant' }, '/api/daily')).players;
    await withBot.ask('addBot');
    await withBot.ask('start');
    await finish([withBot]);
    await playDaily([alan, ada], 1);
    const helped = await Promise.all(
      [ada, grace, alan].map(async (one) => (await see(one)).attempt.result.help),
    );
    expect(helped).toEqual([['hints'], ['bots'], ['veteran']]);
  });

  test('a name is shown only by choice, and a replay only to those who have finished', async () => {
    const { server } = await start({ games });
    const [ada, grace, alan] = await visitors(server, 3);
    const { id, watchId } = await playDaily([ada, grace], 1);
    expect((await see(alan)).boards[0].rows).toEqual([
      { place: 1, score: 20, help: [], names: [] },
    ]);
    await grace.post('/api/daily/tally/name', { named: true });
    const [{ names, entry }] = (await see(ada)).boards[0].rows;
    expect(names).toEqual(['Grace']);

    const route = `/api/daily/tally/replays/${entry}`;
    const { players } = await beginDaily([alan]);
    for (const early of [server, alan])
      expect(await early.get(route)).toMatchObject(failed(403, 'playFirst'));
    await players[0].play(add(1), 'round 1');
    const replay = (await alan.get(route)).body;
    expect(replay).toMatchObject({
      seats: [{ name: 'Player 1' }, { name: 'Grace' }],
      checksum: checksumOf(replay),
    });
    expect(JSON.stringify([replay, await see(alan)])).not.toMatch(new RegExp(`${id}|${watchId}`));
  });

  test('a streak grows by the day, and erasing ends it but gives no second attempt', async () => {
    const { server, wall } = await start({ games });
    const [ada] = await visitors(server, 1);
    await playDaily([ada], 1);
    wall.advance(DAY_MS);
    expect(await see(ada)).toEqual({ day: '1970-01-02', streak: 1, boards: [] });
    await playDaily([ada], 1);
    await ada.post('/api/daily/tally/name', { named: true });
    expect((await see(ada)).streak).toBe(2);

    await ada.post('/api/player/history/erase', {});
    await playDaily([ada], 9);
    expect(await see(ada)).toMatchObject({
      streak: 1,
      boards: [{ rows: [{ score: 10, names: [] }] }],
    });
    expect(await ada.get('/api/daily/tally?day=someday')).toMatchObject(failed(400, 'badRequest'));
  });
});

test.for([
  [[], 0],
  [['2027-01-01', '2026-12-31', '2026-12-29'], 2],
  [['2026-12-31', '2026-12-30'], 2],
  [['2026-12-30', '2026-12-29'], 0],
])('on New Year’s Day, %j is a streak of %i', ([days, streak]) => {
  expect(streakOf(days, '2027-01-01')).toBe(streak);
});
