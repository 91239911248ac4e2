import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { showCode } from '#shared/table/codes.ts';
import { onBothStores } from '#tests/support/both-stores.ts';
import { Device } from '#tests/support/device.ts';
import { begin, gather, playThrough, visitors } from '#tests/support/evening.ts';
import { failed, tallyServer } from '#tests/support/tally-table.ts';

const codeFrom = async (device) => (await device.post('/api/player/codes', {})).body.code;
const bring = (device, code, more = {}) => device.post('/api/player/bring', { code, ...more });
const withNewCookie = (server, { headers }) =>
  new Device(server.url, headers.get('set-cookie').split(';')[0]);

onBothStores((test, start) => {
  test('a code, however it is pasted, makes a second device the same player, once', async () => {
    const { server } = await start();
    const [laptop, phone, late] = await visitors(server, 3);
    const { id } = await begin([laptop]);
    const code = await codeFrom(laptop);
    expect((await bring(laptop, code)).status).toBe(200);

    const answer = await bring(phone, ` ${server.url}/player#${showCode(code).toLowerCase()}. `);
    expect(answer.body).toEqual({ ok: true });
    for (const device of [laptop, withNewCookie(server, answer)])
      expect(await device.yours()).toMatchObject([{ id }]);
    expect(await bring(late, code)).toMatchObject(failed(404, 'unknownPlayerCode'));
  });

  test('a device with a past of its own is asked first, and then loses none of it', async () => {
    const { server } = await start();
    const [laptop, phone, other] = await visitors(server, 3);
    await playThrough([laptop, phone]);
    const ended = await playThrough([phone]);
    const tables = [await begin([laptop]), await begin([phone])];
    const group = `/api/groups/${(await phone.post('/api/groups', { groupName: 'Fridays', name: 'Ada' })).body.invitation}`;
    await other.post(`${group}/members`, { name: 'Grace' });
    await laptop.post(`${group}/members`, { name: 'Laptop' });
    const code = await codeFrom(laptop);
    expect(await bring(phone, code)).toMatchObject(failed(409, 'hasOwnGames'));
    expect(await laptop.yours()).toHaveLength(1);

    expect((await bring(phone, code, { merge: true })).status).toBe(200);
    const { yours, finished, groups } = (await laptop.get('/api/front-page')).body;
    expect([yours.length, finished.length, groups.length]).toEqual([2, 2, 1]);
    expect((await laptop.get(group)).body.members).toMatchObject([
      { name: 'Laptop' },
      { name: 'Grace' },
    ]);
    for (const { id } of [...tables, ended]) expect((await laptop.reserve(id)).status).toBe(200);
  });
});

test('two seats in one game are not joined, and the code stays good', async () => {
  const { server } = await tallyServer();
  const [ada, grace, phone] = await visitors(server, 3);
  await gather([ada, grace]);
  const code = await codeFrom(ada);
  expect(await bring(grace, code, { merge: true })).toMatchObject(failed(409, 'seatedTwice'));
  expect((await bring(phone, code)).status).toBe(200);
});

test('a code lapses, and neither it nor the key is in any file', async () => {
  const { server, wall } = await tallyServer();
  const [laptop, phone] = await visitors(server, 2);
  const code = await codeFrom(laptop);
  // Closing a file of the database would drop this process's locks on it.
  await server.close();
  const files = readdirSync(server.dataDirectory).map((name) =>
    readFileSync(join(server.dataDirectory, name)),
  );
  for (const secret of [code, laptop.cookie.split('=')[1]])
    expect(Buffer.concat(files).includes(secret)).toBe(false);
  wall.advance(10 * 60_000);
  expect(await bring(phone.at(await server.restart()), code)).toMatchObject(
    failed(404, 'unknownPlayerCode'),
  );
});

test('a device that forgets its player has nothing, and the other has all', async () => {
  const { server } = await tallyServer();
  const [ada] = await visitors(server, 1);
  await gather([ada]);
  expect(await withNewCookie(server, await ada.post('/api/player/forget', {})).yours()).toEqual([]);
  expect(await ada.yours()).toHaveLength(1);
});
