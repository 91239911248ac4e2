import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { failed, tallyLobby, tallyServer } from '#tests/support/tally-table.ts';

test('none of the routes of Colyseus is open', async () => {
  const { server, host } = await tallyLobby();
  const { roomId } = host.room;
  const paths = ['create/table', 'join/table', 'joinOrCreate/table', `joinById/${roomId}`];
  for (const path of [...paths, `reconnect/${roomId}`]) {
    expect(await server.post(`/matchmake/${path}`, {})).toMatchObject(failed(404, 'notFound'));
  }
  expect(await server.get('/__healthcheck')).toMatchObject(failed(404, 'notFound'));
});

test('a busy port fails the start', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const wrapStore = (store) => {
    onTestFinished(() => store.close());
    return store;
  };
  await expect(tallyServer({ port: other.address().port, wrapStore })).rejects.toThrow(
    'EADDRINUSE',
  );
});
