import { expect, test } from 'vitest';
import { Api } from '#tests/support/api.ts';
import { Player } from '#tests/support/player.ts';
import { rawRequest, UPGRADE } from '#tests/support/raw-http.ts';
import { add } from '#tests/support/tally.ts';
import { OK, tallyGame } from '#tests/support/tally-table.ts';

const basePath = '/games/lab';

test('a game is played under a base path, and pages are told of it', async () => {
  const { server, id, host } = await tallyGame({ basePath });
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  for (const path of ['', '/', `/t/${id}`]) {
    expect((await server.get(path)).body).toContain(`<base href="${basePath}/">`);
  }
});

test('every route moves under the base path, the sockets too', async () => {
  const { server, id } = await tallyGame({ basePath });
  const root = new Api(`http://127.0.0.1:${server.port}`);
  for (const path of ['/', '/healthz', '/metrics', '/api/tables', '/assets/main.js', `/t/${id}`]) {
    const statuses = [(await server.get(path)).status, (await root.get(path)).status];
    expect(statuses, path).toEqual([200, 404]);
  }
  const { body: reservation } = await server.post(`/api/tables/${id}/connections`, {});
  const target = `/${reservation.processId}/${reservation.roomId}?sessionId=${reservation.sessionId}`;
  const atTheRoot = await rawRequest(server.port, { method: 'GET', target, headers: UPGRADE });
  expect(atTheRoot.status).toBe(404);
  expect((await Player.join(server.url, reservation)).table.status).toBe('playing');
});
