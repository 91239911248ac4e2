import { expect } from 'vitest';
import { showCode } from '#shared/table/codes.ts';
import { BUILT_CLIENT, browserTest, Visitor } from '#tests/support/browser.ts';
import { LAN_NAME } from '#tests/support/chromium.ts';
import { startTestServer } from '#tests/support/server.ts';
import { hostAs, sitAs, timesSeen, typeCode } from './people.ts';

async function lobby() {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const { id, watchId, token } = await server.createTable();
  return { server, id, watchId, host: await server.connect(id, token) };
}

browserTest('the invitation is copied on plain HTTP, with the browser’s own address', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const address = `http://${LAN_NAME}:${server.port}`;
  const host = await hostAs('Ada', address);
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await host.press('Copy');
  await host.sees('Link copied.');
  const box = host.page.getByLabel('Message');
  await box.press('ControlOrMeta+V');
  const id = (await host.page.locator('.code').innerText()).replaceAll('-', '');
  expect(await box.inputValue()).toBe(`${address}/t/${id}`);
});

browserTest(
  'one who watches by the invitation can take a seat, and no other spectator',
  async () => {
    const { server, id, watchId } = await lobby();
    const outsider = await Visitor.arrive(`${server.url}/t/${watchId}/watch`);
    await outsider.sees('Waiting for Ada');
    expect(await timesSeen(outsider, 'Take a seat')).toBe(0);

    const guest = await Visitor.arrive(`${server.url}/t/${id}`);
    await guest.press('Watch');
    await guest.sees('Waiting for Ada');
    await guest.page.reload();
    expect(guest.page.url()).not.toContain(id);
    await guest.press('Take a seat');
    await sitAs(guest, 'Grace');
  },
);

browserTest('a broadcast waits, with nothing to press, while spectators are off', async () => {
  const { server, watchId, host } = await lobby();
  const stream = await Visitor.arrive(`${server.url}/t/${watchId}/broadcast`);
  await stream.sees('Gather your team');
  expect(await stream.page.locator('button, input, select, summary, a').count()).toBe(0);
  const turnedAway = stream.page.waitForResponse((response) => response.status() === 403);
  await host.ask('setAccess', { spectatorLimit: 0 });
  await turnedAway;
  await stream.sees('The broadcast will be back');
  expect(await stream.page.locator('button, input, a').count()).toBe(0);
  await host.ask('setAccess', { spectatorLimit: 1 });
  await stream.sees('Gather your team');
});

browserTest(
  'a mangled link or code is explained, and a replay’s link opens the replay',
  async () => {
    const { server, id, watchId, host } = await lobby();
    const visitor = await Visitor.arrive(server.url);
    for (const path of ['%E0', 'x/y/z', `${id}/y`]) {
      await visitor.page.goto(`${server.url}/t/${path}`);
      await visitor.sees('There is no table with that code.');
    }
    await typeCode(visitor, showCode(id).slice(0, -2));
    await visitor.sees('A table’s code has 12 letters and digits, and that has 10.');

    await typeCode(visitor, `${server.url}/t/${watchId}/replay`);
    await visitor.button('Watch it live').waitFor();
    await host.ask('setAccess', { spectatorLimit: 0 });
    await visitor.sees('The host has turned spectators off.');
    expect(await timesSeen(visitor, 'Watch it live')).toBe(0);
  },
);

browserTest('a link with a full stop or a bracket stuck to it opens its page', async () => {
  const { server, watchId } = await lobby();
  const visitor = await Visitor.arrive(`${server.url}/t/${watchId}/watch.`);
  await visitor.sees('Waiting for Ada');
  await visitor.page.goto(`${server.url}/rules).`);
  await visitor.page.getByLabel('Search the rules').waitFor();
});
