import { once } from 'node:events';
import { get } from 'node:https';
import { text } from 'node:stream/consumers';
import { expect, vi } from 'vitest';
import { trustedProxies } from '#server/commands/arguments.ts';
import { LIMITS } from '#server/limits.ts';
import { hostAs, invitationOf, sitAs } from '#tests/client/browser/people.ts';
import { BUILT_CLIENT, Visitor } from '#tests/support/browser.ts';
import { CHROMIUM, LAN_NAME } from '#tests/support/chromium.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { testWith } from '#tests/support/programs.ts';
import { startTestServer } from '#tests/support/server.ts';
import { CADDY, startCaddy } from '#tests/support/services/caddy.ts';
import { freePort } from '#tests/support/services/service.ts';
import { environmentOf } from './compose.ts';

const caddyTest = testWith(CADDY);

/** The https profile of docker-compose.yml, as processes on loopback. */
async function startSite(setup = {}) {
  const trustProxy = trustedProxies(environmentOf('server').TRUST_PROXY);
  const server = await startTestServer({ trustProxy, ...setup });
  const { port, root, service } = await startCaddy(LAN_NAME, server.port);
  const visit = async (path: string, headers = {}, localAddress = '127.0.0.1') => {
    const where = { host: '127.0.0.1', port, path, localAddress, ca: root, agent: false };
    const request = get({ ...where, headers: { host: `${LAN_NAME}:${port}`, ...headers } });
    const [response] = await once(request, 'response');
    return { status: response.statusCode, body: await text(response) };
  };
  // Caddy says that it has its certificate a moment before it uses it.
  await vi.waitFor(() => visit('/healthz'), 10_000);
  return { server, caddy: service, url: `https://${LAN_NAME}:${port}`, visit };
}

testWith(CADDY, CHROMIUM)('friends meet over https and wss', async () => {
  const { url } = await startSite({ clientDirectory: BUILT_CLIENT });
  const host = await hostAs('Ada', `${url}/`);
  const invitation = await invitationOf(host);
  expect(invitation).toContain(`${url}/t/`);
  const guest = await Visitor.arrive(invitation);
  const [socket] = await Promise.all([guest.page.waitForEvent('websocket'), sitAs(guest, 'Grace')]);
  expect(socket.url()).toContain(url.replace('https', 'wss'));
  await host.sees('Grace');
});

caddyTest('each visitor has their own limits, and cannot pass for another', async () => {
  lowerLimit(LIMITS.perAddress, 'requests', 1);
  const { visit } = await startSite({ rateLimit: true });
  const statusFor = async (address: string, headers = {}) =>
    (await visit('/api/tables', headers, address)).status;
  expect(await statusFor('127.0.0.2')).toBe(200);
  expect(await statusFor('127.0.0.2', { 'x-forwarded-for': '127.0.0.4' })).toBe(429);
  expect(await statusFor('127.0.0.3')).toBe(200);
});

caddyTest('Caddy itself refuses /metrics, however it is spelt', async () => {
  const { visit } = await startSite();
  for (const path of ['/metrics', '/metrics/', '/METRICS', '/metrics?all', '/lab/metrics'])
    expect(await visit(path)).toEqual({ status: 404, body: '' });
});

caddyTest('Caddy logs that the server is down, and no invitation', async () => {
  const { server, caddy, url, visit } = await startSite();
  const { id } = await server.createTable();
  const headers = { referer: `${url}/t/${id}` };
  expect((await visit(`/t/${id}`, headers)).status).toBe(200);
  await server.close();
  expect((await visit(`/t/${id}`, headers)).status).toBe(502);
  await vi.waitFor(() => expect(caddy.said).toMatch(/"status":502.*\n/), 10_000);
  expect(caddy.said).not.toContain(id);
});

caddyTest('without DOMAIN Caddy does not start, and says why', async () => {
  const starting = startCaddy(environmentOf('caddy').DOMAIN, await freePort());
  await expect(starting).rejects.toThrow('DOMAIN: set it to the name of the site');
});
