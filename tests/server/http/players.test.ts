import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { newCode } from '#server/table/ids.ts';
import { DEFAULT_RETENTION } from '#server/table/journal/retention.ts';
import { range } from '#shared/lists.ts';
import { PLAYER_KEY_HEADER } from '#shared/table/player.ts';
import { Device, twoDevices } from '#tests/support/device.ts';
import { add, ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import {
  failed,
  OK,
  runSql,
  savedInputs,
  startTwo,
  tallyServer,
  variedServer,
} from '#tests/support/tally-table.ts';

const TALLY = { game: 'tally' };
const idsOf = async (device) => (await device.yours()).map(({ id }) => id);

async function playOut(wall, host) {
  wall.advance(ROUNDS * ROUND_MS);
  await host.until(() => host.table.status === 'ended');
}

describe('the player key', () => {
  test('is a lasting cookie that scripts cannot read, for the base path, and secure on HTTPS', async () => {
    const { server } = await tallyServer({ basePath: '/lab' });
    const cookieFor = async (headers) =>
      (await server.send('/api/player', { method: 'POST', headers })).headers.get('set-cookie');
    const plain = await cookieFor({});
    expect(plain).toMatch(
      /^virus-lab-player=[0-9a-f]{64}; Max-Age=34560000; Path=\/lab\/; .*HttpOnly; SameSite=Lax$/,
    );
    expect(await cookieFor({ origin: `https://127.0.0.1:${server.port}` })).toContain('; Secure');

    const [cookie] = plain.split(';');
    expect(await cookieFor({ cookie: `other=1; ${cookie}` })).toContain(`${cookie};`);
    expect(await cookieFor({ cookie: 'virus-lab-player=guessable' })).toMatch(/=[0-9a-f]{64};/);
  });

  test('finds its seat after a restart, and is in no file and no frame', async () => {
    const { server } = await tallyServer();
    const { id, grace, host, guest } = await twoDevices(server);
    await host.ask('start');
    await guest.until(() => guest.seat.view);
    const files = readdirSync(server.dataDirectory).map((name) =>
      readFileSync(join(server.dataDirectory, name)),
    );
    const key = grace.cookie.split('=')[1];
    expect(Buffer.concat([...files, ...host.frames, ...guest.frames]).includes(key)).toBe(false);
    expect((await grace.at(await server.restart()).play(id)).seat).toEqual(guest.seat);
  });

  test('leads to no seat but its own, and only when the page asks to play', async () => {
    const { server } = await tallyServer();
    const { id, watchId, ada } = await twoDevices(server);
    const stranger = await Device.visit(server);
    expect(await stranger.reserve(id)).toMatchObject(failed(401, 'wrongToken'));
    expect(await server.post(`/api/tables/${id}/connections`, { seated: true })).toMatchObject(
      failed(401, 'wrongToken'),
    );
    expect(await stranger.post(`/api/tables/${watchId}/held-seat`, {})).toMatchObject(
      failed(401, 'wrongToken'),
    );
    expect((await ada.post(`/api/tables/${watchId}/held-seat`, {})).body).toEqual({ id });
    expect((await ada.connect(id)).seat).toBeUndefined();
    expect([await stranger.yours(), (await server.get('/api/front-page')).body.yours]).toEqual([
      [],
      [],
    ]);
  });

  test('takes one seat from two tabs at once', async () => {
    const { server } = await tallyServer();
    const [{ id }, grace] = [await server.createTable(TALLY), await Device.visit(server)];
    const sit = () => grace.post(`/api/tables/${id}/seats`, { name: 'Grace' });
    const answers = await Promise.all([sit(), sit()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
    expect((await server.get(`/api/tables/${id}`)).body.seats).toHaveLength(2);
  });

  test('is never given to a program, whose cookie jar would hold it to one seat', async () => {
    const { server } = await tallyServer();
    const made = await server.post('/api/tables', { ...TALLY, name: 'Ada' });
    const seated = await server.post(`/api/tables/${made.body.id}/seats`, { name: 'Grace' });
    for (const { headers } of [made, seated, await server.get('/')])
      expect(headers.get('set-cookie')).toBeNull();
  });

  test('that a page had to keep itself becomes the cookie once cookies work', async () => {
    const { server } = await tallyServer();
    const headers = { [PLAYER_KEY_HEADER]: 'ab'.repeat(32), 'content-type': 'application/json' };
    const send = (path, body) =>
      server.send(path, { method: 'POST', headers, body: JSON.stringify(body) });
    const { id } = (await send('/api/tables', { ...TALLY, name: 'Ada' })).body;
    const [cookie] = (await send('/api/player', {})).headers.get('set-cookie').split(';');
    expect(await idsOf(new Device(server.url, cookie))).toEqual([id]);
  });
});

describe('a player’s tables', () => {
  test('come in one answer, games before lobbies, with whose move it is, and load nothing', async () => {
    const { server, wall } = await variedServer();
    const { id, ada, grace, host } = await twoDevices(server, { options: { untimed: true } });
    await host.ask('start');
    await host.play(add(1), 'round 1');
    wall.advance(1000);
    const lobby = await ada.createTable(TALLY);

    const restarted = await server.restart();
    const [hers, [theirs]] = [await ada.at(restarted).yours(), await grace.at(restarted).yours()];
    expect(hers.map((one) => [one.id, one.openedAt, one.awaited])).toEqual([
      [id, 0, undefined],
      [lobby.id, 1000, undefined],
    ]);
    expect(theirs).toMatchObject({ id, status: 'playing', awaited: true });
    expect(JSON.stringify(hers)).not.toMatch(/hash|seed/i);
    expect((await restarted.get('/metrics')).body).toMatch(/^virus_lab_tables 0$/m);
  });

  test('leave out one that is hidden, until it is opened again', async () => {
    const { server } = await tallyServer();
    const { id, ada, grace, host } = await twoDevices(server);
    await ada.post('/api/player/hidden', { id });
    await server.sit(id, 'Alan');
    await host.ask('remove', { seat: 2 });
    expect([await idsOf(ada), await idsOf(grace)]).toEqual([[], [id]]);
    await ada.play(id);
    await expect.poll(() => idsOf(ada)).toEqual([id]);
  });

  test.for(['lobby', 'game'])('leave out a seat that was removed from a %s', async (when) => {
    const { server } = await tallyServer();
    const { id, grace, host } = await twoDevices(server);
    if (when === 'game') await host.ask('start');
    expect(await host.ask('remove', { seat: 1 })).toEqual(OK);
    expect(await grace.yours()).toEqual([]);
    expect(await grace.reserve(id)).toMatchObject(failed(401, 'wrongToken'));
  });

  test('lose a game as it ends, though its seat stays, and gain its rematch', async () => {
    const { server, wall } = await tallyServer();
    const { id, grace, host } = await twoDevices(server);
    await host.ask('start');
    await playOut(wall, host);
    expect([await grace.yours(), (await grace.reserve(id)).status]).toEqual([[], 200]);
    await host.ask('rematch');
    expect(await idsOf(grace)).toEqual([host.seat.rematch]);
    expect((await grace.play(host.seat.rematch)).seat).toEqual({ seat: 1 });
  });
});

describe('a token that a browser had stored', () => {
  test('is taken over once, keeps its place in the list, and still works for a program', async () => {
    const { server } = await tallyServer();
    const [shown, hidden] = [await server.createTable(TALLY), await server.createTable(TALLY)];
    const ada = await Device.visit(server);
    const seats = [{ ...shown, openedAt: 77 }, hidden];
    expect(await ada.handOver(...seats)).toEqual([shown.id, hidden.id]);
    const saved = savedInputs(server);
    expect(await ada.handOver(...seats)).toEqual([shown.id, hidden.id]);
    expect(savedInputs(server)).toEqual(saved);
    expect(await ada.yours()).toMatchObject([{ id: shown.id, openedAt: 77 }]);
    expect((await ada.play(hidden.id)).seat).toEqual({ seat: 0 });
    expect((await server.connect(shown.id, shown.token)).seat).toEqual({ seat: 0 });
  });

  test('brings the seat that a rematch holds for it', async () => {
    const { server, wall } = await tallyServer();
    const { id, guestToken, host } = await startTwo(server);
    await playOut(wall, host);
    await host.ask('rematch');
    const grace = await Device.visit(server);
    await grace.handOver({ id, token: guestToken });
    expect(await idsOf(grace)).toEqual([host.seat.rematch]);
  });

  test('is dropped if it holds nothing, and kept while its table cannot be read', async () => {
    const first = (await tallyServer()).server;
    const [moved, damaged] = [await first.createTable(TALLY), await first.createTable(TALLY)];
    const server = await first.restart();
    runSql(server, `update snapshots set state = '{' where table_id = '${damaged.id}'`);
    const [ada, gone] = [await Device.visit(server), newCode('table')];
    const seats = [{ id: moved.id, token: 'old' }, { id: gone, token: 'old' }, damaged];
    expect([await ada.handOver(...seats), await ada.yours()]).toEqual([[moved.id, gone], []]);
  });

  test('gives no browser a second seat at a table', async () => {
    const { server } = await tallyServer();
    const { id, ada, grace, guestToken } = await twoDevices(server);
    expect(await ada.handOver({ id, token: guestToken })).toEqual([]);
    expect([(await ada.play(id)).seat, (await grace.play(id)).seat]).toEqual([
      { seat: 0 },
      { seat: 1 },
    ]);
  });
});

describe('wrong codes', () => {
  const PAST_THE_LIMIT = LIMITS.perAddress.wrongCodes + 1;

  test('are not counted for 21 browsers that return with 3 lobbies each that are long gone', async () => {
    const { server } = await tallyServer({ rateLimit: true });
    const { id } = await server.createTable(TALLY);
    for (const _ of range(21)) {
      const device = await Device.visit(server);
      await device.handOver(...range(3).map(() => ({ id: newCode('table'), token: 'old' })));
      expect(await device.yours()).toEqual([]);
    }
    expect((await server.post(`/api/tables/${id}/seats`, { name: 'Grace' })).status).toBe(201);
  });

  test('are not counted for the links of a table that retention has deleted', async () => {
    const { server, wall } = await tallyServer({ rateLimit: true, retention: DEFAULT_RETENTION });
    const [old, ada] = [await server.createTable(TALLY), await Device.visit(server)];
    await ada.handOver({ ...old, openedAt: 1 });
    await expect
      .poll(() => {
        wall.advance(8 * 86_400_000);
        return ada.yours();
      })
      .toEqual([]);
    for (const code of [old.id, old.watchId])
      for (const _ of range(PAST_THE_LIMIT))
        expect(await server.get(`/api/tables/${code}/listing`)).toMatchObject(
          failed(404, 'unknownTable'),
        );
  });

  test('keep no player from their own seat, and a key is no way to go on guessing', async () => {
    const { server } = await tallyServer({ rateLimit: true });
    const { id, ada } = await twoDevices(server);
    const guesser = await Device.visit(server);
    const search = (device, code) => device.post(`/api/tables/${code}/held-seat`, {});
    for (const _ of range(PAST_THE_LIMIT)) await search(guesser, newCode('table'));
    for (const code of [id, newCode('table')])
      for (const answer of [await search(guesser, code), await guesser.reserve(code)])
        expect(answer).toMatchObject(failed(429, 'tooManyGuesses'));
    expect([(await search(ada, id)).status, (await ada.reserve(id)).status]).toEqual([200, 200]);
    expect(await idsOf(ada)).toEqual([id]);
  });
});
