import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { Player } from '#tests/support/player.ts';
import { failed, tallyLobby } from '#tests/support/tally-table.ts';

/** The status with which the server answers a socket that a page of this origin opens. */
async function upgradeStatus(server, id, origin) {
  const { body } = await server.post(`/api/tables/${id}/connections`, {});
  const address = `${server.url}/${body.processId}/${body.roomId}?sessionId=${body.sessionId}`;
  const socket = new WebSocket(address, { origin });
  return new Promise((resolve) => {
    socket.on('open', () => resolve(101));
    socket.on('unexpected-response', (_, response) => resolve(response.statusCode));
  });
}

test('a socket opens from the server’s own pages or from no page, and from no other', async () => {
  const { server, id } = await tallyLobby();
  expect(await upgradeStatus(server, id, server.url)).toBe(101);
  expect(await upgradeStatus(server, id, undefined)).toBe(101);
  for (const origin of ['http://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
    expect(await upgradeStatus(server, id, origin), origin).toBe(403);
  }
});

test('no other origin is allowed to read the API', async () => {
  const { server } = await tallyLobby();
  const headers = { origin: 'http://elsewhere.example', 'access-control-request-method': 'POST' };
  for (const method of ['GET', 'OPTIONS']) {
    const answer = await server.send('/api/tables', { method, headers });
    expect(answer.headers.get('access-control-allow-origin')).toBeNull();
  }
});

test('none of the routes of Colyseus is open', async () => {
  const { server, host } = await tallyLobby();
  const { roomId } = host.room;
  const paths = ['create/table', 'join/table', 'joinOrCreate/table', `joinById/${roomId}`];
  for (const path of [...paths, `reconnect/${roomId}`]) {
    expect(await server.post(`/matchmake/${path}`, {})).toMatchObject(failed(404, 'notFound'));
  }
  expect(await server.get('/__healthcheck')).toMatchObject(failed(404, 'notFound'));
});

test('a reservation lets one connection in, once', async () => {
  const { server, id, token } = await tallyLobby();
  const { body: reservation } = await server.post(`/api/tables/${id}/connections`, { token });
  await expect(Player.join(server.url, { ...reservation, sessionId: 'made-up' })).rejects.toThrow();
  const player = await Player.join(server.url, reservation);
  await expect(Player.join(server.url, reservation)).rejects.toThrow();
  expect(await player.ask('addBot')).toEqual({ ok: true });
});
