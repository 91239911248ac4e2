import { once } from 'node:events';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { hostAs, invitationOf, sitAs } from '#tests/browser/people.ts';
import { Api } from '#tests/support/api.ts';
import { BUILT_CLIENT, Visitor } from '#tests/support/browser.ts';
import { CHROMIUM } from '#tests/support/chromium.ts';
import { testWith } from '#tests/support/programs.ts';
import { startTestServer } from '#tests/support/server.ts';
import { NGINX, startNginx } from '#tests/support/services/nginx.ts';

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
