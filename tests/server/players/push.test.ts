import { expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { isMakersPushService } from '#server/players/push-services.ts';
import { REMIND_AFTER_MS, REMIND_OPEN_TAB_AFTER_MS } from '#server/table/seats/reminders.ts';
import { range } from '#shared/lists.ts';
import { onBothStores } from '#tests/support/both-stores.ts';
import { begin, visitors } from '#tests/support/evening.ts';
import { startPushService } from '#tests/support/push-service.ts';
import { add, turnTally } from '#tests/support/tally.ts';
import { failed, inDatabase, tallyServer } from '#tests/support/tally-table.ts';

const inTurn = { ...turnTally, isAwaited: ({ board }, seat) => board.added.length === seat };

/** Ada is to move, and then Grace. Both have subscribed. */
async function subscribed(start = tallyServer) {
  const service = await startPushService();
  const { server, wall } = await start({ games: [inTurn], isPushService: service.isPushService });
  const [ada, grace] = await visitors(server, 2);
  await ada.post('/api/player/push', service.subscription('ada'));
  await grace.post('/api/player/push', service.subscription('grace'));
  const { id, players } = await begin([ada, grace]);
  return {
    service,
    server,
    wall,
    id,
    ada,
    grace,
    players,
    async passToAbsentGrace() {
      await players[1].drop(players[0]);
      await players[0].play(add(1), 'round 1');
      wall.advance(REMIND_AFTER_MS);
    },
    /** A server sends all that is due before it closes. */
    async everythingSent(last = server) {
      await last.close();
      return service.received.map(({ path }) => path).sort();
    },
  };
}

onBothStores((test, start) => {
  test('a closed tab is told once, in a signed message that says nothing of the table', async () => {
    const { service, server, wall, id, ada, players, passToAbsentGrace, everythingSent } =
      await subscribed(start);
    const { key } = (await server.get('/api/push-key')).body;
    await passToAbsentGrace();
    await players[0].play({ type: 'roll' }, 'round 1');
    wall.advance(REMIND_AFTER_MS);
    const again = await server.restart();
    await (await ada.at(again).play(id)).play({ type: 'roll' }, 'round 1');
    expect((await again.get('/api/push-key')).body.key).toBe(key);
    expect(await everythingSent(again)).toEqual(['/grace']);
    expect(service.received).toMatchObject([
      { text: 'your-move', claims: { key, aud: service.origin } },
    ]);
  });

  test('a player’s newest devices are all told, and none that has stopped', async () => {
    const { service, wall, ada, grace, passToAbsentGrace, everythingSent } =
      await subscribed(start);
    for (const device of range(LIMITS.perPlayer.notifiedDevices)) {
      wall.advance(1);
      await grace.post('/api/player/push', service.subscription(`${device}`));
    }
    await grace.post('/api/player/push/stop', service.subscription('0'));
    await ada.post('/api/player/push/stop', service.subscription('1'));
    await passToAbsentGrace();
    expect(await everythingSent()).toEqual(['/1', '/2', '/3', '/4']);
  });
});

test('one who is at the table is not told, nor one who leaves in the middle of their move', async () => {
  const { wall, players, everythingSent } = await subscribed();
  await players[0].play(add(1), 'round 1');
  wall.advance(REMIND_AFTER_MS);
  await players[1].play({ type: 'roll' }, 'round 1');
  await players[1].drop(players[0]);
  wall.advance(REMIND_AFTER_MS);
  expect(await everythingSent()).toEqual([]);
});

test('a tab that a phone puts to sleep just after its turn came is told', async () => {
  const { players, everythingSent } = await subscribed();
  await players[0].play(add(1), 'round 1');
  await players[1].drop(players[0]);
  expect(await everythingSent()).toEqual(['/grace']);
});

test('a subscription that is gone is dropped, and a redirect is not followed', async () => {
  for (const [status, kept] of [
    [410, 1],
    [307, 2],
  ]) {
    const { service, server, passToAbsentGrace, everythingSent } = await subscribed();
    service.answer = [status, { location: `${service.origin}/elsewhere` }];
    await passToAbsentGrace();
    expect(await everythingSent()).toEqual(['/grace']);
    expect(
      inDatabase(server.dataDirectory, (all) =>
        all.prepare('select * from push_subscriptions').all(),
      ),
    ).toHaveLength(kept);
    expect(JSON.stringify(server.logged)).not.toContain('/grace');
  }
});

test('the server takes no subscription to an address of the client’s choosing, nor with bad keys', async () => {
  const service = await startPushService();
  const { server } = await tallyServer({ isPushService: isMakersPushService });
  const [ada] = await visitors(server, 1);
  const own = service.subscription('ada');
  for (const endpoint of [own.endpoint, 'nonsense'])
    expect(await ada.post('/api/player/push', { ...own, endpoint })).toMatchObject(
      failed(400, 'notAPushService'),
    );
  expect(
    await ada.post('/api/player/push', { ...own, keys: { ...own.keys, p256dh: 'AAAA' } }),
  ).toMatchObject(failed(400, 'badRequest'));
});

test.for([
  ['https://fcm.googleapis.com/fcm/send/x', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/x', true],
  ['https://web.push.apple.com/x', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=x', true],
  ['http://fcm.googleapis.com/x', false],
  ['https://fcm.googleapis.com:8443/x', false],
  ['https://fcm.googleapis.com.example.com/x', false],
  ['https://fcm.googleapis.com@example.com/x', false],
  ['https://storage.googleapis.com/x', false],
  ['https://notpush.apple.com/x', false],
  ['https://127.0.0.1/x', false],
])('%s is a push service: %s', ([address, is]) => {
  expect(isMakersPushService(new URL(address))).toBe(is);
});

test('at a pace of days, a tab that was left open does not keep its player from being told', async () => {
  const { wall, players, everythingSent } = await subscribed();
  await players[0].ask('setPace', { pace: 'day' });
  await players[0].play(add(1), 'round 1');
  wall.advance(REMIND_OPEN_TAB_AFTER_MS);
  expect(await everythingSent()).toEqual(['/grace']);
});

test('a hidden game is back on the front page when its move comes', async () => {
  const { id, grace, players } = await subscribed();
  await grace.post('/api/player/hidden', { id });
  await players[0].play(add(1), 'round 1');
  expect(await grace.yours()).toMatchObject([{ id, awaited: true }]);
});
