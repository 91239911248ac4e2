import { expect, test } from 'vitest';
import { Player } from '#tests/support/player.ts';
import { tallyLobby } from '#tests/support/tally-table.ts';

test('no other origin is allowed to read the API', async () => {
  const { server } = await tallyLobby();
  const headers = { origin: 'http://elsewhere.example', 'access-control-request-method': 'POST' };
  for (const method of ['GET', 'OPTIONS']) {
    const answer = await server.send('/api/tables', { method, headers });
    expect(answer.headers.get('access-control-allow-origin')).toBeNull();
  }
});

test('a reservation lets one connection in, once', async () => {
  const { server, id, token } = await tallyLobby();
  const { body: reservation } = await server.post(`/api/tables/${id}/connections`, { token });
  await expect(Player.join(server.url, { ...reservation, sessionId: 'made-up' })).rejects.toThrow(
    'seat reservation expired',
  );
  const player = await Player.join(server.url, reservation);
  await expect(Player.join(server.url, reservation)).rejects.toThrow('seat reservation expired');
  expect(await player.ask('addBot')).toEqual({ ok: true });
});
