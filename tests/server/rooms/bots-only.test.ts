import { expect, test } from 'vitest';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';

test('an instant table of bots plays Virus to its end while the wall clock stands still', async () => {
  const server = await startTestServer({ wall: new ManualClock() });
  const { id, watchId, token } = await server.createTable({ botPace: 'instant' });
  const host = await server.connect(id, token);
  const spectator = await server.connect(watchId);
  for (const type of ['addBot', 'standIn', 'start']) {
    expect(await host.ask(type)).toEqual({ ok: true });
  }

  await spectator.until(() => spectator.table.status === 'ended');
  const latecomer = await server.connect(watchId);
  expect(spectator.board.ending).toBeDefined();
  expect(latecomer.board).toEqual(spectator.board);
  expect(spectator.facts.length).toBeGreaterThan(10);
  expect((await server.get(`/api/tables/${id}`)).body.status).toBe('ended');
  expect(server.logged).toEqual([]);
});
