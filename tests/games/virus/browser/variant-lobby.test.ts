import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';

browserTest('presets keep add-ons that fit, and a clash is refused with its reason', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const { id, token } = await server.createTable({ listed: true });
  const host = await Visitor.seated(server.url, id, token, PHONE);
  const watcher = await server.connect(id);
  const holds = (options) =>
    expect
      .poll(() => JSON.parse(watcher.table.options), { timeout: 30_000 })
      .toMatchObject(options);
  const flip = (name: string) => host.page.getByRole('checkbox', { name }).first().tap();

  await host.press('Difficult');
  await holds({ level: 2, legend: true, spy: false, bossPlayers: 0 });
  await host.press('1 Boss player', 'Add a bot');
  await host.sees('Seats 2/5');
  await host.sees('Difficult +1 35 seconds a turn');
  await host.press('Easy');
  await holds({ level: 1, legend: false, spy: false, bossPlayers: 1 });
  await host.sees('Easy 40 seconds a turn');
  await host.press('Almost impossible');
  await holds({ level: 3, legend: true, spy: false, bossPlayers: 1 });

  await flip('No Real Time');
  await host.sees('No clock · 6 hit points');
  await flip('Strict silence');
  await host.sees('Strict silence needs a clock');
  expect(await host.page.getByLabel('Strict silence').isChecked()).toBe(false);
  await host.page.getByText('Scenarios').tap();
  await flip('Reboot');
  await holds({ noRealTime: true, strictSilence: false, reboot: true });

  const passerBy = await Visitor.arrive(server.url);
  await passerBy.sees('Almost impossible · a Boss player · No Real Time · Legend · Reboot');
});
