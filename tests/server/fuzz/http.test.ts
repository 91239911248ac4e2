import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { rawRequest, UPGRADE } from '#tests/support/raw-http.ts';
import { startTestServer } from '#tests/support/server.ts';
import { junk, mutated, mutation, stored } from './junk.ts';

const asJson = (value) => Buffer.from(JSON.stringify(value));
const oneLine = fc.string({ unit: 'binary' }).map((text) => text.replace(/[\r\n]/g, ''));
const pieces = (...parts: string[]) =>
  fc.array(fc.oneof(fc.constantFrom(...parts), fc.string({ maxLength: 2 })), { maxLength: 5 });
const pathJunk = pieces(...'/ // .. % %00 %2e%2e %2f %E0 %ff ? # * : @ [ \\ é t'.split(' ')).map(
  (parts) => parts.join(''),
);
const header = fc.oneof(
  ...Object.entries({
    'content-type': ['text/plain', 'application/json; charset=utf-16', 'application/json; a'],
    'content-encoding': ['gzip', 'br'],
    'transfer-encoding': ['chunked'],
    'accept-encoding': ['gzip;q=x', '*;q=0', 'br'],
    range: ['bytes=900-', 'bytes=0-0,2-3', 'bytes=-'],
    'if-match': ['"other"'],
    'if-none-match': ['*'],
    'if-unmodified-since': ['Thu, 01 Jan 1970 00:00:01 GMT'],
    expect: ['100-continue'],
    cookie: ['', '=', 'virus-lab-player=%', 'virus-lab-player="a"; __proto__=1'],
    origin: ['null', 'http://lab', 'http://['],
    host: ['', '[', 'a:b', 'a@b', 'a/b?'],
    'x-forwarded-for': ['', ',', '::', 'fe80::1%eth0', '::ffff:1.2.3.4', '[::1]:80', '1.2.3.4:5'],
  }).map(([name, values]) =>
    fc.tuple(fc.constant(name), fc.oneof(fc.constantFrom(...values), oneLine)),
  ),
);
const headers = fc.array(header, { minLength: 1, maxLength: 2 }).map(Object.fromEntries);

/** A request that is right for each route, on a lobby and on a game that has ended. */
async function routes() {
  const server = await startTestServer({ wall: new ManualClock(), rateLimit: true, trustProxy: 1 });
  const tables = [await server.createTable(), await server.createTable({ botPace: 'instant' })];
  const host = await server.connect(tables[1].id, tables[1].token);
  for (const type of ['standIn', 'start']) await host.ask(type);
  await host.until(() => host.table.status === 'ended');
  const mover = await server.createTable();
  const { body: transfer } = await server.post(`/api/tables/${mover.id}/transfers`, mover);

  const gets = ['/', '/rules', '/t/X/watch', '/assets/main.js', '/healthz', '/metrics'];
  const made = { game: 'virus', name: 'Ada', options: { level: 2, spy: true }, listed: true };
  const valid = [
    ...[...gets, '/api/tables', '/api/front-page'].map((path) => ['GET', path, {}]),
    ['POST', '/api/tables', { ...made, botPace: 'human' }],
    ['POST', '/api/daily', { game: 'virus', name: 'Ada' }],
    ['POST', '/api/transfers', transfer],
    ['POST', '/api/player', {}],
    ...tables.flatMap(({ id, token }) => [
      ...['', '/listing', '/replay', '/again'].map((path) => [
        'GET',
        `/api/tables/${id}${path}`,
        {},
      ]),
      ['POST', `/api/tables/${id}/again`, { name: 'Grace' }],
      ['POST', `/api/tables/${id}/listing`, { token }],
      ['POST', `/api/tables/${id}/seats`, { name: 'Grace' }],
      ['POST', `/api/tables/${id}/connections`, { token }],
      ['POST', `/api/tables/${id}/transfers`, { token }],
      ['POST', `/api/tables/${id}/held-seat`, { tokens: [token] }],
      ['POST', `/api/tables/${id}/connections`, { seated: true }],
      ['POST', `/api/tables/${id}/transfers`, { token, seat: 1, name: 'Grace' }],
      ['POST', '/api/player/seats', { seats: [{ id, token, openedAt: 1 }] }],
      ['POST', '/api/player/hidden', { id }],
    ]),
  ];
  return { server, host, valid };
}

/** Checks each request that is made, and gives the statuses that were seen. */
async function withstands(server, requests, numRuns: number) {
  const seen = new Set();
  let [sent, before] = [0, stored(server)];
  const property = fc.asyncProperty(requests, async (request) => {
    // Each comes from an address of its own, or the limits would soon answer for the routes.
    sent += 1;
    const usual = {
      'content-type': 'application/json',
      cookie: `virus-lab-player=${'ab'.repeat(32)}`,
      'x-forwarded-for': `10.0.${sent >> 8}.${sent & 255}`,
    };
    const whole = { ...request, headers: { ...usual, ...request.headers } };
    const { status, answer } = await rawRequest(server.port, whole);
    const [earlier, faults] = [before, server.logged.splice(0)];
    before = stored(server);
    seen.add(status);
    // A header with more addresses than there are proxies is logged, once.
    expect(faults.filter(({ msg }) => !msg.includes('--trust-proxy'))).toEqual([]);
    expect(status >= 100 && status < 500, answer).toBe(true);
    if (status >= 300) expect(before).toBe(earlier);
  });
  await fc.assert(property, { seed: 1, numRuns });
  return [...seen];
}

test('no path, method, header or body harms any route', async () => {
  const { server, valid } = await routes();
  const methods = fc.constantFrom('GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE');
  const requests = fc.constantFrom(...valid).chain(([method, target, body]) =>
    fc
      .oneof(
        fc.record({ method: methods }),
        fc.record({ headers }),
        fc.record({ body: fc.oneof(junk.map(asJson), fc.uint8Array()) }),
        fc.record({ body: mutation.map((how) => asJson(mutated(body, how))) }),
        fc.tuple(fc.nat(target.length), fc.nat(12), pathJunk).map(([at, cut, put]) => ({
          target: target.slice(0, at) + put + target.slice(at + cut),
        })),
      )
      .map((change) => ({ method, target, body: asJson(body), ...change })),
  );
  const seen = await withstands(server, requests, 1200);
  expect(seen).toEqual(expect.arrayContaining([200, 201, 400, 401, 403, 404, 409, 415]));
});

test('no attempt to open a socket harms the server', async () => {
  const { server, host } = await routes();
  const { roomId, sessionId } = host.room;
  const sessions = fc.constantFrom(sessionId, '__proto__', 'constructor', '', '%');
  const requests = fc.record({
    method: fc.constantFrom('GET', 'GET', 'GET', 'POST'),
    target: fc
      .tuple(
        fc.oneof(fc.constant('/any/'), pathJunk, fc.constantFrom('*:', '*[', 'ws://a:b@[/')),
        fc.oneof(fc.constantFrom(roomId, '__proto__', 'constructor'), pathJunk),
        sessions.map((session) => `?sessionId=${session}`),
        fc.constantFrom('', '&reconnectionToken=__proto__', '&skipHandshake', '&_authToken=%'),
      )
      .map((parts) => parts.join('')),
    headers: fc.oneof(fc.constant({}), headers).map((more) => ({ ...UPGRADE, ...more })),
  });
  expect(await withstands(server, requests, 400)).toEqual(expect.arrayContaining([101, 400, 404]));
  expect(await host.say('Still here')).toEqual({ ok: true });
});
