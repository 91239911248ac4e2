import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { MOST_NESTING } from '#shared/table/nesting.ts';
import { nested } from '#tests/server/fuzz/junk.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { add } from '#tests/support/tally.ts';
import { failed, OK, tallyGame } from '#tests/support/tally-table.ts';

const [ONE, OTHER] = ['192.0.2.1', '192.0.2.2'];
const NEW_TABLE = { game: 'tally', name: 'Eve' };
const WRONG = '/api/tables/000000000000';

/** A game under way, on a server whose minutes pass only when the test says so. */
async function limited(setup = {}) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const table = await tallyGame({ rateLimit: true, trustProxy: 1, ...setup });
  /** The address is only a header: every request goes over loopback. */
  const from = (address: string, path: string, body?: object, more = {}) => {
    const headers = { 'x-forwarded-for': address, 'content-type': 'application/json', ...more };
    const method = body ? 'POST' : 'GET';
    return table.server.send(path, { method, headers, body: JSON.stringify(body) });
  };
  const playsOn = async () => {
    expect(await table.host.play(add(1), 'round 1')).toEqual(OK);
    expect(table.server.logged).toEqual([]);
  };
  return { ...table, from, playsOn };
}

test.for([
  ['requests', 'tooManyRequests', 200, '/api/tables', undefined],
  ['newTables', 'tooManyTables', 201, '/api/tables', NEW_TABLE],
  ['replays', 'tooManyRequests', 404, `${WRONG}/replay`, undefined],
  ['wrongCodes', 'tooManyGuesses', 404, WRONG, undefined],
  ['wrongCodes', 'tooManyGuesses', 404, `${WRONG}/connections`, { token: 'any' }],
  ['wrongCodes', 'tooManyGuesses', 404, `${WRONG}/again`, { name: 'Eve' }],
  ['wrongCodes', 'tooManyGuesses', 404, '/api/transfers', { code: '0000000000' }],
])('past its %s an address gets %s for a minute (%s at %s)', async (row) => {
  const [limit, code, usual, path, body] = row;
  lowerLimit(LIMITS.perAddress, limit, 10);
  const { from, playsOn } = await limited();
  for (const _ of range(10)) expect((await from(ONE, path, body)).status).toBe(usual);
  expect(await from(ONE, path, body)).toMatchObject(failed(429, code));
  expect((await from(OTHER, path, body)).status).toBe(usual);
  await playsOn();
  vi.setSystemTime(Date.now() + 60_001);
  expect((await from(ONE, path, body)).status).toBe(usual);
});

test.for([
  ['no proxy is trusted', 0, (n) => `192.0.2.${n}`],
  ['the proxy is not the one named', ['192.0.2.200'], (n) => `192.0.2.${n}`],
  ['it is put ahead of what the proxy adds', 1, (n) => `192.0.2.${n}, 198.51.100.1`],
  ['it is in the same IPv6 network', 1, (n) => `2001:db8::${n}`],
])('a new forwarded address escapes no limit if %s', async ([_, trustProxy, address]) => {
  const { from } = await limited({ trustProxy });
  for (const n of range(LIMITS.perAddress.wrongCodes)) await from(address(n), WRONG);
  expect(await from(address(99), WRONG)).toMatchObject(failed(429, 'tooManyGuesses'));
});

test('past the wrong codes only a right token gets in, and nothing tells right codes from wrong', async () => {
  const { server, id, watchId, token, from } = await limited();
  for (const _ of range(LIMITS.perAddress.wrongCodes)) await from(ONE, WRONG);
  const path = `/api/tables/${id}`;
  for (const request of [
    [path],
    [`${path}/seats`, { name: 'Eve' }],
    [`${path}/connections`, { token: 'wrong' }],
    [`/api/tables/${watchId}/connections`, {}],
  ]) {
    expect(await from(ONE, ...request)).toMatchObject(failed(429, 'tooManyGuesses'));
  }
  const back = await server.enter((await from(ONE, `${path}/connections`, { token })).body);
  expect(await back.play(add(1), 'round 1')).toEqual(OK);
});

test('past its connections an address gets no more, even by earlier reservations, until one closes', async () => {
  lowerLimit(LIMITS.perAddress, 'connections', 3);
  const { server, host, from, playsOn } = await limited();
  const { watchId } = await server.createTable(NEW_TABLE);
  const reserve = (address) => from(address, `/api/tables/${watchId}/connections`, {});
  const [spare, ...reserved] = await Promise.all(range(4).map(() => reserve(ONE)));
  const [first, second] = await Promise.all(reserved.map(({ body }) => server.enter(body)));

  expect(await reserve(ONE)).toMatchObject(failed(429, 'tooManyConnections'));
  await expect(server.enter(spare.body)).rejects.toMatchObject({ code: 1013 });
  expect((await reserve(OTHER)).status).toBe(200);
  await playsOn();
  await first.room.leave(false);
  await second.until(() => second.table.watching === 2);
  expect([(await reserve(ONE)).status, host.table.status]).toEqual([200, 'playing']);
});

test('a body may be nested as deep as the limit and no deeper', async () => {
  const { from, playsOn } = await limited();
  const create = (depth) => from(ONE, '/api/tables', { ...NEW_TABLE, more: nested(depth - 1) });
  expect((await create(MOST_NESTING)).status).toBe(201);
  expect(await create(MOST_NESTING + 1)).toMatchObject(failed(400, 'tooDeep'));
  await playsOn();
});

test('a page of another origin can do nothing through the API', async () => {
  const { server, from } = await limited();
  const create = (origin) => from(ONE, '/api/tables', NEW_TABLE, { origin });
  for (const origin of ['http://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
    expect(await create(origin)).toMatchObject(failed(403, 'otherOrigin'));
  }
  expect((await server.get('/metrics')).body).toMatch(/^virus_lab_tables 1$/m);
  expect((await create(server.url)).status).toBe(201);
});
