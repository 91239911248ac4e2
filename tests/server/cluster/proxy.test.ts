import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { WebSocket } from 'ws';
import { hostAs, invitationOf, sitAs } from '#tests/client/browser/people.ts';
import { Api } from '#tests/support/api.ts';
import { BUILT_CLIENT, Visitor } from '#tests/support/browser.ts';
import { CHROMIUM } from '#tests/support/chromium.ts';
import { testWith } from '#tests/support/programs.ts';
import { startTestServer } from '#tests/support/server.ts';
import { NGINX, nginxBefore, startNginx } from '#tests/support/services/nginx.ts';
import { freePort } from '#tests/support/services/service.ts';

const proxyTest = testWith(NGINX, CHROMIUM);

proxyTest.for(['', '/games/lab'])('friends meet behind nginx, under "%s/"', async (basePath) => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT, basePath, trustProxy: 1 });
  const site = `${await startNginx([server.port])}${basePath}`;
  const host = await hostAs('Ada', `${site}/`);
  const invitation = await invitationOf(host);
  expect(invitation).toContain(`${site}/t/`);
  await sitAs(await Visitor.arrive(invitation), 'Grace');
  await host.sees('Grace');
});

testWith(NGINX)('a silent socket is pinged through the proxy, which hides /metrics', async () => {
  const server = await startTestServer();
  const site = new Api(await startNginx([server.port]));
  const { id } = await site.createTable();
  const { body } = await site.post(`/api/tables/${id}/connections`, {});
  const path = `${body.processId}/${body.roomId}?sessionId=${body.sessionId}`;
  const socket = new WebSocket(`${site.url}/${path}`);
  await once(socket, 'ping');
  socket.terminate();
  expect((await site.get('/metrics')).status).toBe(404);
});

proxyTest('the page says so when a proxy blocks WebSockets', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const withoutUpgrades = (text) => text.replace('proxy_set_header Upgrade $http_upgrade;', '');
  const { id, token } = await server.createTable();
  const player = await Visitor.seated(await startNginx([server.port], withoutUpgrades), id, token);
  await player.sees('blocks WebSockets');
  await player.picture('sockets blocked');
});

testWith(NGINX)('nginx logs which node failed, and no invitation', async () => {
  const [server, dead] = [await startTestServer(), await freePort()];
  const { id } = await server.createTable();
  const { url, service } = await nginxBefore([dead, server.port]);
  const site = new Api(url);
  const headers = { referer: `${url}/t/${id}` };

  expect((await site.send(`/t/${id}`, { headers })).status).toBe(200);
  const tooLarge = { headers, method: 'POST', body: 'x'.repeat(70_000) };
  expect((await site.send(`/api/tables/${id}/seats`, tooLarge)).status).toBe(413);
  expect((await site.send(`/node/1/${id}`, { headers })).status).toBe(502);

  await vi.waitFor(() => expect(service.said).toContain('answered 502'), 10_000);
  expect(service.said).toContain(`answered 502; tried 127.0.0.1:${dead}; got 502`);
  expect(service.said).not.toContain(id);
});

testWith(NGINX)('nginx says why it cannot start', async () => {
  const { port } = await startTestServer();
  const onTakenPort = (text) => text.replace(/listen .*;/, `listen 127.0.0.1:${port};`);
  await expect(startNginx([port], onTakenPort)).rejects.toThrow('Address already in use');
});
