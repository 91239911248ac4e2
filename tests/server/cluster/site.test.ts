import { expect } from 'vitest';
import { range } from '#shared/lists.ts';
import { Device } from '#tests/support/device.ts';
import { query } from '#tests/support/services/postgres.ts';
import { OK } from '#tests/support/tally-table.ts';
import { clustersOfThisFile, clusterTest, metricOf } from './cluster.ts';

const startCluster = clustersOfThisFile();

clusterTest('new tables spread evenly, though one node is asked for them all at once', async () => {
  const { nodes, postgres } = await startCluster({ MAX_TABLES: 20 });
  const burst = (size) => Promise.allSettled(range(size).map(() => nodes[0].api.createTable()));
  await burst(30);
  expect(await Promise.all(nodes.map((node) => metricOf(node, 'tables')))).toEqual([15, 15]);

  // Those that no node has room for push none out, and leave nothing behind.
  const refused = (await burst(13)).flatMap(({ reason }) => reason?.message ?? []);
  expect(refused).toEqual(range(3).map(() => expect.stringContaining('serverFull')));
  expect(await query(postgres.url, 'select id from tables')).toHaveLength(40);
});

clusterTest('any node answers any link, from the first seat to the rematch', async () => {
  // With no address given, each node's sockets are at its own port.
  const { nodes } = await startCluster({ PUBLIC_ADDRESS: '' });
  const { id, watchId, token } = await nodes[0].api.createTable({
    listed: true,
    botPace: 'instant',
  });
  const isOwner = await Promise.all(nodes.map((node) => metricOf(node, 'tables')));
  const [owner, other] = [1, 0].map((tables) => nodes[isOwner.indexOf(tables)].api);

  const guestToken = await other.sit(id, 'Grace');
  const host = await other.connect(id, token);
  await other.connect(watchId);
  expect((await other.post(`/api/tables/${id}/connections`, { token: 'x' })).status).toBe(401);
  const { code } = (await other.post(`/api/tables/${id}/transfers`, { token: guestToken })).body;
  const guest = await owner.connect(id, (await other.post('/api/transfers', { code })).body.token);
  expect(await host.ask('start')).toEqual(OK);

  const seats = [{ name: 'Ada' }, { name: 'Grace' }];
  const live = { status: 'playing', seats, live: { watching: 1, stage: 'turn 1' } };
  expect((await other.get('/api/tables')).body).toMatchObject([live]);
  expect((await other.get(`/api/tables/${id}/listing`)).body).toMatchObject(live);
  expect((await other.post(`/api/tables/${id}/seats`, { name: 'Late' })).status).toBe(409);

  for (const player of [host, guest]) await player.ask('standIn');
  await host.until(() => host.table.status === 'ended');
  expect((await other.get(`/api/tables/${id}/replay`)).status).toBe(200);
  // It is the other node's turn for a table.
  expect(await host.ask('rematch')).toEqual(OK);
  expect(await Promise.all(nodes.map((node) => metricOf(node, 'tables')))).toEqual([1, 1]);
  const held = await owner.post(`/api/tables/${host.table.rematch}/held-seat`, { tokens: [token] });
  expect((await owner.connect(held.body.id, token)).table.seats[0].ready).toBe(true);
});

clusterTest('a table that both nodes are asked for at once is loaded by one', async () => {
  const cluster = await startCluster();
  const tables = await Promise.all(range(6).map(() => cluster.site.createTable()));
  await Promise.all(cluster.nodes.map((node) => node.stop('SIGTERM')));
  await Promise.all([cluster.restart(0), cluster.restart(1)]);

  for (const { id } of tables) {
    const asked = range(4).map((at) =>
      cluster.nodes[at % 2].api.post(`/api/tables/${id}/connections`, {}),
    );
    const rooms = (await Promise.all(asked)).map(({ body }) => body.roomId ?? body.error.code);
    expect(rooms).toEqual(range(4).map(() => rooms[0]));
    expect(rooms[0]).not.toBe('moving');
  }
  const [one, other] = await Promise.all(cluster.nodes.map((node) => metricOf(node, 'tables')));
  expect(one + other).toBe(6);
});

clusterTest('a player’s key, list and seat codes work at either node', async () => {
  const { nodes } = await startCluster({ PUBLIC_ADDRESS: '' });
  const [ada, grace, spare] = await Promise.all(range(3).map(() => Device.visit(nodes[0].api)));
  const { id } = await ada.createTable();
  const isOwner = await Promise.all(nodes.map((node) => metricOf(node, 'tables')));
  const other = nodes[isOwner.indexOf(0)].api;

  await grace.at(other).handOver({ id, token: await other.sit(id, 'Grace'), openedAt: 1 });
  expect(await grace.yours()).toMatchObject([{ id }]);
  const { code } = (await ada.at(other).makeCode(id, { seat: 1 })).body;
  expect((await ada.at(other).useCode(code)).body.error.code).toBe('alreadySeated');
  await spare.at(other).useCode(code);
  expect((await spare.at(other).play(id)).seat).toEqual({ seat: 1 });
  expect(await grace.at(other).yours()).toMatchObject([{ id, displaced: true }]);
});
