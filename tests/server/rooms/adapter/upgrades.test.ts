import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { rawRequest, UPGRADE } from '#tests/support/raw-http.ts';
import { tallyLobby } from '#tests/support/tally-table.ts';
import { twoGames } from '../two-games.ts';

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

test('no socket opens without a session, or at an address that is not a path', async () => {
  const { server, host, otherPlaysOn } = await twoGames();
  for (const target of ['/', '/?sessionId=', `/any/${host.room.roomId}`, '*[?sessionId=any']) {
    const { status } = await rawRequest(server.port, { method: 'GET', target, headers: UPGRADE });
    expect(status, target).toBe(404);
  }
  await otherPlaysOn();
});
