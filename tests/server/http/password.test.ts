import { expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { playThrough, visitors } from '#tests/support/evening.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { turnTally } from '#tests/support/tally.ts';
import { failed, OK, tallyServer } from '#tests/support/tally-table.ts';

const setup = { games: [turnTally], tablePassword: 'caf\u00e9 au lait' };

test('every way to a new table or group wants the password, and invitations and rematches do not', async () => {
  const { server } = await tallyServer(setup);
  const [ada, grace] = await visitors(server, 2);
  const { id, players } = await playThrough([ada, grace], { password: ' cafe\u0301 au lait\n' });
  const body = { game: 'tally', name: 'Ada', groupName: 'Fridays' };
  for (const route of ['tables', 'daily', `tables/${id}/again`, 'groups']) {
    const post = (password) => grace.post(`/api/${route}`, { ...body, password });
    expect(await post(undefined)).toMatchObject(failed(403, 'needsPassword'));
    expect(await post('tea')).toMatchObject(failed(403, 'wrongPassword'));
    expect((await post(setup.tablePassword)).status).toBe(201);
  }
  expect(await players[1].ask('rematch')).toEqual(OK);
});

test('it cannot be guessed at speed', async () => {
  lowerLimit(LIMITS.perAddress, 'wrongCodes', 2);
  const { server } = await tallyServer({ ...setup, rateLimit: true });
  const statuses = [];
  for (const password of ['a', 'b', setup.tablePassword])
    statuses.push(
      (await server.post('/api/tables', { game: 'tally', name: 'Ada', password })).status,
    );
  expect(statuses).toEqual([403, 403, 429]);
});
