import { expect, test } from 'vitest';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import { ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import { failed, OK, refused, startTwo, variedServer } from '#tests/support/tally-table.ts';

const again = (server, code, more = {}) =>
  server.post(`/api/tables/${code}/again`, { name: 'Alan', ...more });

async function finish(wall, player) {
  wall.advance(ROUNDS * ROUND_MS);
  await player.until(() => player.table.status === 'ended');
}

/** A finished game for two, on a server that has since gone on to other fresh seeds. */
async function finished(options = {}) {
  const { server: first, wall } = await variedServer({ seed: 'first' });
  const table = await startTwo(first, { options });
  await finish(wall, table.host);
  return { ...table, wall, server: await first.restart({ seed: 'later' }) };
}

test('a finished game is dealt again, with its options and only its number of seats', async () => {
  const { server, watchId, host } = await finished({ seats: 4 });
  expect(host.table.repeatable).toBe(true);
  const { body: offered } = await server.get(`/api/tables/${watchId}/again`);
  expect(offered).toEqual({ game: 'tally', options: JSON.parse(host.table.options), seats: 2 });

  const { status, body } = await again(server, watchId);
  expect([status, Object.keys(body)]).toEqual([201, ['id', 'watchId', 'token']]);
  const next = await server.connect(body.id, body.token);
  expect(next.table).toMatchObject({ options: host.table.options, deal: { seats: 2 } });
  expect(await next.ask('setOptions', { options: { traitor: true } })).toEqual(
    refused('dealFixed'),
  );
  expect(await next.ask('start')).toEqual(refused('dealNeedsSeats'));
  expect(await next.ask('addBot')).toEqual(OK);
  expect(await next.ask('addBot')).toEqual(refused('full'));
  const { body: listing } = await server.get(`/api/tables/${body.id}/listing`);
  expect(listing).toMatchObject({ deal: { seats: 2 }, closed: { code: 'full' } });
  expect(await next.ask('start')).toEqual(OK);
  expect(next.seat.view.secret).toBe(host.seat.view.secret);

  const seed = Buffer.from(seedFrom('first'));
  const received = Buffer.concat([...next.frames, Buffer.from(JSON.stringify([listing, body]))]);
  for (const form of [seed, seed.toString('hex'), seed.toString('base64url')])
    expect(received.includes(form)).toBe(false);
});

test('its rematch has a fresh deal, and options that can change', async () => {
  const { server, wall, watchId, host } = await finished();
  const { body } = await again(server, watchId);
  await server.sit(body.id, 'Edsger');
  const same = await server.connect(body.id, body.token);
  await same.ask('start');
  await finish(wall, same);
  await same.ask('rematch');
  const next = await server.connect(same.seat.rematch, body.token);
  expect(await next.ask('setOptions', { options: { traitor: true } })).toEqual(OK);
  await next.ask('start');
  expect(next.seat.view.secret).not.toBe(host.seat.view.secret);
});

test.for([{ traitor: true }, { opponents: 1 }])(
  'a game with %j is never dealt twice',
  async (options) => {
    const { server, watchId, host } = await finished(options);
    expect(host.table.repeatable).toBe(false);
    expect(await server.get(`/api/tables/${watchId}/again`)).toMatchObject(
      failed(409, 'dealSecret'),
    );
    expect(await again(server, watchId)).toMatchObject(failed(409, 'dealSecret'));
  },
);

test('an unfinished game, a bad name and other options are each refused with the reason', async () => {
  const { server, watchId } = await finished();
  const running = await startTwo(server);
  expect(running.host.table.repeatable).toBe(false);
  expect(await again(server, running.id)).toMatchObject(failed(409, 'notEnded'));
  expect(await again(server, watchId, { name: ' ' })).toMatchObject(failed(400, 'badName'));
  const options = { traitor: true };
  expect(await again(server, watchId, { options })).toMatchObject(failed(400, 'dealFixed'));
});

test('the link of a deleted game is dead, but a table made from it keeps the deal', async () => {
  const { server, watchId, host } = await finished();
  const { body } = await again(server, watchId);
  const store = await openSqliteStore(server.dataDirectory);
  await store.delete(watchId).finally(store.close);
  expect(await again(server, watchId)).toMatchObject(failed(404, 'unknownTable'));
  const next = await (await server.restart()).connect(body.id, body.token);
  for (const type of ['addBot', 'start']) await next.ask(type);
  expect(next.seat.view.secret).toBe(host.seat.view.secret);
});
