import { expect, test } from 'vitest';
import { MOST_TOKENS_SHOWN } from '#server/http/routes/held-seats.ts';
import { repeat } from '#shared/lists.ts';
import { ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import {
  failed,
  inDatabase,
  OK,
  ofSeats,
  refused,
  tallyGame,
  tallyLobby,
} from '#tests/support/tally-table.ts';

async function finished(prepare = async (_) => {}, setup = {}) {
  const table = await tallyLobby(setup);
  await prepare(table);
  await [table.host, table.guest][table.host.table.host].ask('start');
  table.wall.advance(ROUNDS * ROUND_MS);
  await table.host.until(() => table.host.table.status === 'ended');
  return table;
}

test('a rematch waits for the end of the game', async () => {
  const { host } = await tallyGame();
  expect(await host.ask('rematch')).toEqual(refused('notEnded'));
});

test('a rematch has the same group and settings, and starts once each has asked', async () => {
  const { server, token, guestToken, host, guest } = await finished(async ({ host, guest }) => {
    await host.ask('setOptions', { options: { seats: 4 } });
    await host.ask('setAccess', { locked: true, spectatorLimit: 7 });
    await host.ask('addBot');
    await guest.ask('pickAvatar', { avatar: 3 });
    await host.ask('handOver', { seat: 1 });
  });
  expect(await host.ask('rematch')).toEqual(OK);
  const next = await server.connect(host.seat.rematch, token);
  const { options, access } = host.table;
  expect(next.table).toMatchObject({ status: 'lobby', options, access, host: 1 });
  for (const field of ['name', 'avatar', 'bot']) {
    expect(ofSeats(next, field)).toEqual(ofSeats(host, field));
  }
  expect(ofSeats(next, 'ready')).toEqual([true, false, true]);

  expect(await guest.ask('rematch')).toEqual(OK);
  const mate = await server.connect(guest.seat.rematch, guestToken);
  expect([mate.table.status, mate.board.round, mate.seat.seat]).toEqual(['playing', 1, 1]);
  expect(await guest.ask('rematch')).toEqual(OK);
});

test('all who ask at once, and again, get one table', async () => {
  const { server, host, guest } = await finished();
  const answers = await Promise.all([host, guest, host, guest].map((one) => one.ask('rematch')));
  expect(answers).toEqual([OK, OK, OK, OK]);
  const statuses = (all) => all.prepare('select status from tables order by status').pluck().all();
  expect(inDatabase(server.dataDirectory, statuses)).toEqual(['ended', 'playing']);
});

test('spectators are led to the rematch by its watch id, never by its invitation', async () => {
  const { server, watchId, host } = await finished();
  const spectator = await server.connect(watchId);
  expect(await spectator.ask('rematch')).toEqual(refused('notSeated'));
  await host.ask('rematch');
  await host.say(`Come to ${server.url}/t/${host.seat.rematch}`);
  await spectator.clock();

  const next = spectator.table.rematch;
  const sitting = await server.post(`/api/tables/${next}/seats`, { name: 'Eve' });
  expect(sitting).toMatchObject(failed(403, 'watchOnly'));
  expect(Buffer.concat(spectator.frames).includes(next)).toBe(true);
  expect(Buffer.concat(spectator.frames).includes(host.seat.rematch)).toBe(false);
});

test('a player who was removed from the rematch is told so', async () => {
  const { server, token, host, guest } = await finished();
  await host.ask('rematch');
  await (await server.connect(host.seat.rematch, token)).ask('remove', { seat: 1 });
  expect(await guest.ask('rematch')).toEqual(refused('notInRematch'));
});

test('a rematch is found again after a restart', async () => {
  const { server, id, guestToken, host } = await finished();
  await host.ask('rematch');
  const restarted = await server.restart();
  expect(await (await restarted.connect(id, guestToken)).ask('rematch')).toEqual(OK);
  expect((await restarted.get(`/api/tables/${host.seat.rematch}`)).body.status).toBe('playing');
});

test('a full server refuses a rematch in words', async () => {
  const { host } = await finished(undefined, { maxTables: 1 });
  expect(await host.ask('rematch')).toEqual(refused('serverFull'));
  expect(host.table.rematch).toBeUndefined();
});

test('the rematch of a listed game offers nobody a seat, and is listed once it starts', async () => {
  const { server, host, guest } = await finished(({ host }) =>
    host.ask('setAccess', { listed: true }),
  );
  await host.ask('rematch');
  const listed = async () => (await server.get('/api/tables')).body;
  expect(JSON.stringify(await listed())).not.toContain(host.seat.rematch);
  await guest.ask('rematch');
  expect(await listed()).toMatchObject([{ id: host.table.rematch, status: 'playing' }]);
});

test.for([
  ['setOptions', { options: { seats: 4 } }],
  ['remove', { seat: 1 }],
])('after %s a rematch no longer says that it starts by itself', async ([type, details]) => {
  const { server, token, host } = await finished();
  await host.ask('rematch');
  const next = await server.connect(host.seat.rematch, token);
  expect(next.table.startsWhenReady).toBe(true);
  await next.ask(type, details);
  expect(next.table).toMatchObject({ status: 'lobby', startsWhenReady: false });
});

test('the old table’s token finds its held seat, and nothing else finds the invitation', async () => {
  const { server: first, watchId, guestToken, host } = await finished();
  await host.ask('rematch');
  const id = host.seat.rematch;
  const server = await first.restart();
  const { body: listing } = await server.get(`/api/tables/${watchId}/listing`);
  expect(JSON.stringify(listing)).not.toContain(id);

  const search = (code, tokens) => server.post(`/api/tables/${code}/held-seat`, { tokens });
  const { token: stranger } = await server.createTable({ game: 'tally' });
  for (const code of [id, listing.rematch]) {
    expect((await search(code, [stranger, guestToken])).body).toEqual({ id, token: guestToken });
    for (const tokens of [[], [stranger, '']]) {
      expect(await search(code, tokens)).toMatchObject(failed(401, 'wrongToken'));
    }
  }
  const most = repeat(stranger, MOST_TOKENS_SHOWN);
  expect(await search(id, most)).toMatchObject(failed(401, 'wrongToken'));
  expect(await search(id, [...most, guestToken])).toMatchObject(failed(400, 'badRequest'));
});
