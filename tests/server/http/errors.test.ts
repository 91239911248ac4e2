import { expect, test, vi } from 'vitest';
import { startTestServer } from '#tests/support/server.ts';
import { failed } from '#tests/support/tally-table.ts';

const JSON_TYPE = 'application/json';

test.for([
  [400, 'badJson', JSON_TYPE, '{"game":'],
  [400, 'badRequest', JSON_TYPE, '[]'],
  [400, 'badRequest', JSON_TYPE, ''],
  [413, 'tooLarge', JSON_TYPE, JSON.stringify({ name: 'x'.repeat(20_000) })],
  [415, 'badRequest', `${JSON_TYPE}; charset=ebcdic`, '{}'],
])('a body that cannot be read is answered %i %s', async ([status, code, type, body]) => {
  const server = await startTestServer();
  const request = { method: 'POST', headers: { 'content-type': type }, body };
  expect(await server.send('/api/tables', request)).toMatchObject(failed(status, code));
  expect(server.logged).toEqual([]);
});

test('a token sent without the JSON type is refused, not taken for a wish to watch', async () => {
  const server = await startTestServer();
  const { id, token } = await server.createTable();
  const connect = (body) => server.send(`/api/tables/${id}/connections`, { method: 'POST', body });
  expect(await connect(JSON.stringify({ token }))).toMatchObject(failed(415, 'notJson'));
  expect((await connect(undefined)).status).toBe(200);
});

test('an unknown address, or one that cannot be decoded, gets the same shape of error', async () => {
  const server = await startTestServer();
  for (const path of ['/nowhere', '/api/nowhere', '/assets/missing.js', '/index.html']) {
    expect(await server.get(path)).toMatchObject(failed(404, 'notFound'));
  }
  expect(await server.get('/api/tables/%E0%A4')).toMatchObject(failed(400, 'badRequest'));
});

test('while the store is down the API and /healthz answer 503, and pages still load', async () => {
  const wrapStore = vi.fn((store) => store);
  const server = await startTestServer({ wrapStore });
  const [store] = wrapStore.mock.lastCall;
  const { id } = await server.createTable();
  expect((await server.get('/healthz')).status).toBe(200);

  await store.close();
  expect(await server.get('/healthz')).toMatchObject(failed(503, 'storeDown'));
  expect(await server.get(`/api/tables/${id}`)).toMatchObject(failed(503, 'unavailable'));
  const made = await server.post('/api/tables', { game: 'virus', name: 'Ada' });
  expect(made).toMatchObject(failed(503, 'unavailable'));
  expect((await server.get('/')).status).toBe(200);
});
