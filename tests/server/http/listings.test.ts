import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import { tallyGame, tallyLobby } from '#tests/support/tally-table.ts';

const listed = async (server) => (await server.get('/api/tables')).body;
const listing = async (server, code) => (await server.get(`/api/tables/${code}/listing`)).body;

test('a table is private until its host lists it, and again when they unlist it', async () => {
  const { server, id, watchId, host } = await tallyLobby();
  expect(await listed(server)).toEqual([]);
  await host.ask('setAccess', { listed: true });
  await host.ask('setOptions', { options: { seats: 4 } });
  await host.ask('pickAvatar', { avatar: 3 });
  expect(await listed(server)).toEqual([
    {
      id,
      watchId,
      game: 'tally',
      status: 'lobby',
      options: { seats: 4 },
      seats: [
        { name: 'Ada', bot: false, avatar: 3 },
        { name: 'Grace', bot: false, avatar: 1 },
      ],
      seatLimit: 4,
      watchable: true,
      live: { watching: 0 },
    },
  ]);
  await host.ask('setAccess', { listed: false });
  expect(await listed(server)).toEqual([]);
});

test.for([
  ['locked', 'setAccess'],
  ['full', 'addBot'],
  ['started', 'start'],
])('a table that is %s says so, and keeps its invitation back', async ([code, type]) => {
  const { server, id, watchId, host } = await tallyLobby();
  await host.ask('setAccess', { listed: true });
  await host.ask(type, { locked: true });
  const shown = [...(await listed(server)), await listing(server, id)];
  const closed = { id: watchId, closed: { code } };
  expect(shown).toMatchObject([closed, closed]);
  expect(JSON.stringify(shown)).not.toContain(id);
});

test('a private lobby’s listing gives its invitation only to one who has it', async () => {
  const { server, id, watchId } = await tallyLobby();
  expect((await listing(server, id.toLowerCase())).id).toBe(id);
  const watched = await listing(server, watchId);
  expect(watched).toMatchObject({ id: watchId, closed: { code: 'watchOnly' } });
  expect(JSON.stringify(watched)).not.toContain(id);
});

test('a live game is listed with its turn and its audience, until it ends', async () => {
  const { server, wall, id, watchId, host } = await tallyGame();
  await host.ask('setAccess', { listed: true });
  await server.connect(watchId);
  wall.advance(ROUND_MS);
  await host.settle();
  const live = { stage: 'round 2', turn: 2, watching: 1 };
  expect(await listed(server)).toMatchObject([{ status: 'playing', watchable: true, live }]);
  await host.ask('setAccess', { spectatorLimit: 0 });
  expect(await listed(server)).toMatchObject([{ watchable: false }]);

  wall.advance(ROUNDS * ROUND_MS);
  await host.settle();
  expect(await listed(server)).toEqual([]);
  expect(await listing(server, id)).toMatchObject({ status: 'ended', closed: { code: 'ended' } });
});

test('after a restart a game is listed as paused, and not as live', async () => {
  const { server, host } = await tallyGame();
  await host.ask('setAccess', { listed: true });
  const [{ status, live }] = await listed(await server.restart());
  expect([status, live]).toEqual(['paused', undefined]);
});

test('a table is live only while someone is connected to it', async () => {
  const { server, id, host, guest } = await tallyLobby();
  await guest.drop(host);
  expect((await listing(server, id)).live).toEqual({ watching: 0 });
  await host.room.leave();
  await expect.poll(() => listing(server, id), { timeout: 30_000 }).not.toHaveProperty('live');
});

test('empty tables do not push an occupied one off the list', async () => {
  const { server, id, host } = await tallyLobby();
  await host.ask('setAccess', { listed: true });
  for (const _ of range(55)) await server.createTable({ game: 'tally', listed: true });
  const shown = await listed(server);
  expect([shown.length, shown[0].id]).toEqual([50, id]);
  expect(shown.filter(({ live }) => live)).toHaveLength(1);
});

test('nor do occupied ones keep off a table that has just been made', async () => {
  const { server } = await tallyLobby();
  for (const _ of range(50)) {
    const { id, token } = await server.createTable({ game: 'tally', listed: true });
    await server.connect(id, token);
  }
  const { id } = await server.createTable({ game: 'tally', listed: true });
  expect((await listed(server)).at(-1).id).toBe(id);
});
