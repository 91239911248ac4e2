import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { startTestServer } from '#tests/support/server.ts';
import { failed, tallyGame, tallyLobby, unreliableStore } from '#tests/support/tally-table.ts';

test('of six who ask at once for the three free seats of Virus, three get 409', async () => {
  const server = await startTestServer();
  const { id } = await server.createTable();
  const answers = await Promise.all(
    range(6).map(() => server.post(`/api/tables/${id}/seats`, { name: 'ada' })),
  );
  const tokens = answers.filter(({ status }) => status === 201).map(({ body }) => body.token);
  expect(new Set(tokens).size).toBe(3);
  expect(answers.filter(({ status }) => status !== 201)).toMatchObject(
    range(3).map(() => failed(409, 'full')),
  );
  const { seats } = (await server.get(`/api/tables/${id}`)).body;
  expect(seats.map(({ name }) => name)).toEqual(['Ada', 'ada (2)', 'ada (3)', 'ada (4)']);
});

test('a started game has no seat to give', async () => {
  const { server, id } = await tallyGame();
  const answer = await server.post(`/api/tables/${id}/seats`, { name: 'Late' });
  expect(answer).toMatchObject(failed(409, 'started'));
});

test('a watch id takes no seat, and nor does a bad name', async () => {
  const { server, id, watchId } = await tallyLobby();
  const sit = (key, body) => server.post(`/api/tables/${key}/seats`, body);
  expect(await sit(watchId, { name: 'Eve' })).toMatchObject(failed(403, 'watchOnly'));
  expect(await sit(id, { name: '' })).toMatchObject(failed(400, 'badName'));
  expect(await sit(id, {})).toMatchObject(failed(400, 'badRequest'));
  expect((await server.get(`/api/tables/${id}`)).body.seats).toHaveLength(2);
});

test('a seat that cannot be saved is answered 503 and stays free', async () => {
  const store = unreliableStore();
  const { server, id } = await tallyLobby(store);
  const sit = () => server.post(`/api/tables/${id}/seats`, { name: 'Third' });
  store.down = true;
  expect(await sit()).toMatchObject(failed(503, 'storeDown'));
  store.down = false;
  expect((await sit()).status).toBe(201);
});

test('a wrong token, an empty one and one of another table are answered 401', async () => {
  const { server, id } = await tallyLobby();
  const other = await server.createTable({ game: 'tally' });
  for (const token of ['wrong', '', other.token]) {
    const answer = await server.post(`/api/tables/${id}/connections`, { token });
    expect(answer).toMatchObject(failed(401, 'wrongToken'));
  }
});

test('a token works with the watch id too', async () => {
  const { server, watchId, guestToken } = await tallyLobby();
  expect((await server.connect(watchId, guestToken)).seat).toEqual({ seat: 1 });
});

test('a table crowded with spectators turns more away, but not its players', async () => {
  const { server, id, token } = await tallyLobby();
  const reserve = (body) => server.post(`/api/tables/${id}/connections`, body);
  let last = await reserve({});
  for (let tries = 0; last.status === 200 && tries < 700; tries++) last = await reserve({});
  expect(last).toMatchObject(failed(409, 'crowded'));
  expect((await reserve({ token })).status).toBe(200);
});
