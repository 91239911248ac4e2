import { expect, test } from 'vitest';
import { DISMISSALS } from '#shared/table/protocol.ts';
import { onBothStores } from '#tests/support/both-stores.ts';
import { begin, finish, gather, visitors } from '#tests/support/evening.ts';
import { turnTally } from '#tests/support/tally.ts';
import { failed, OK, refused, tallyServer } from '#tests/support/tally-table.ts';

const trySeat = (device, id) => device.post(`/api/tables/${id}/seats`, { name: 'Back' });
const tryWatching = (device, id) => device.post(`/api/tables/${id}/connections`, {});

test('a blocked player can neither sit nor watch, here or at the rematch, until unblocked', async () => {
  const { server } = await tallyServer({ games: [turnTally] });
  const [ada, grace, pest] = await visitors(server, 3);
  const { id, watchId, players } = await gather([ada, grace, pest]);
  const [host, guest] = players;
  expect(await guest.ask('block', { seat: 2 })).toEqual(refused('notHost'));
  expect(await host.ask('block', { seat: 0 })).toEqual(refused('notYourself'));
  expect(await host.ask('block', { seat: 2, name: 'Alan' })).toEqual(OK);
  expect(await players[2].closed).toBe(DISMISSALS.removed);
  expect(await trySeat(pest, id)).toMatchObject(failed(403, 'blocked'));
  expect(await tryWatching(pest, watchId)).toMatchObject(failed(403, 'blocked'));
  expect([host.seat.blocked, guest.seat.blocked]).toEqual([['Alan'], undefined]);

  await host.ask('start');
  await finish([host, guest]);
  await host.ask('rematch');
  const next = host.seat.rematch;
  expect(await trySeat(pest, next)).toMatchObject(failed(403, 'blocked'));
  await (await ada.play(next)).ask('unblock', { name: 'Alan' });
  expect((await trySeat(pest, next)).status).toBe(201);
});

onBothStores((test, start) => {
  test('a replaced invitation gives no seat and tells of no other, and those seated keep their links', async () => {
    const { server } = await start();
    const [ada, grace, late] = await visitors(server, 3);
    const { id, watchId, players } = await gather([ada, grace], { listed: true });
    const [host, guest] = players;
    const watcher = await server.connect(watchId);
    expect(await guest.ask('newInvitation')).toEqual(refused('notHost'));
    await host.ask('newInvitation');
    const second = host.seat.invitation;
    await host.ask('newInvitation');
    const third = host.seat.invitation;
    await host.say(`Come to ${third}`);
    await watcher.until(() => watcher.chat.length > 0);
    expect(Buffer.concat(watcher.frames).includes(third)).toBe(false);

    const again = await server.restart();
    expect((await again.get('/api/tables')).body).toEqual([]);
    for (const old of [id, second]) {
      expect(await trySeat(late.at(again), old)).toMatchObject(failed(403, 'invitationReplaced'));
      expect((await again.get(`/api/tables/${old}/listing`)).body).toMatchObject({
        id: watchId,
        closed: { code: 'invitationReplaced' },
      });
      expect((await grace.at(again).reserve(old)).status).toBe(200);
    }
    expect((await trySeat(late.at(again), third)).status).toBe(201);
  });

  test('a deleted line is gone for everyone and for good, and its number is not used again', async () => {
    const { server } = await start();
    const [ada, grace] = await visitors(server, 2);
    const { id, players } = await gather([ada, grace]);
    const [host, guest] = players;
    await guest.say('Rude');
    const line = { channel: 'players', number: 1 };
    expect(await guest.ask('deleteLine', line)).toEqual(refused('notHost'));
    expect(await host.ask('deleteLine', line)).toEqual(OK);
    await guest.until(() => guest.chat.length === 0);

    const back = await grace.at(await server.restart()).play(id);
    await back.say('Sorry');
    expect(back.chat).toMatchObject([{ number: 2, text: 'Sorry' }]);
  });
});

test('a spectator comes back as the same speaker, whom the host can block once the game is over', async () => {
  const { server } = await tallyServer({ games: [turnTally] });
  const [ada, pest, other] = await visitors(server, 3);
  const { id, watchId, players } = await begin([ada]);
  await (await pest.connect(watchId)).say('One', 'Pest');
  expect(await players[0].ask('deleteLine', { channel: 'spectators', number: 1 })).toEqual(
    refused('noSuchLine'),
  );

  const again = await server.restart();
  const [namesake, back] = [
    await other.at(again).connect(watchId),
    await pest.at(again).connect(watchId),
  ];
  await namesake.say('Two', 'Pest');
  await back.say('Three', 'Someone new');
  const [one, two, three] = back.chat;
  expect([three.name, three.speaker, two.name]).toEqual(['Pest', one.speaker, 'Pest (2)']);
  expect(two.speaker).not.toBe(one.speaker);

  const host = await ada.at(again).play(id);
  await finish([host]);
  expect(await host.ask('blockSpectator', { number: 1 })).toEqual(OK);
  expect(await back.closed).toBe(DISMISSALS.blocked);
  expect(await tryWatching(pest.at(again), watchId)).toMatchObject(failed(403, 'blocked'));
});
