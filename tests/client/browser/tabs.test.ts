import { expect } from 'vitest';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { browserTest } from '#tests/support/browser.ts';

browserTest('the old tab of a duplicated seat stops retrying', async () => {
  const { player } = await sitDownAt(scenario('[start A]-[red]'));
  const { page } = player;
  await page.getByRole('timer').waitFor();
  await page.clock.install();
  await page.evaluate(() => {
    const send = fetch;
    window.requested = [];
    window.fetch = (...request) => window.requested.push(request[0]) && send(...request);
  });

  const copy = await page.context().newPage();
  await copy.goto(page.url());
  await player.sees('Your seat is open in another tab');
  await copy.close();
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.requested)).toEqual([]);
});

browserTest('a solo game does not go on after a reconnection while its tab is hidden', async () => {
  const { player, server, watchId, wall } = await sitDownAt(scenario('[start A]-[red]'));
  const { page } = player;
  await page.getByRole('timer').waitFor();
  const watcher = await server.connect(watchId);
  const seat = () => watcher.table.seats[0];

  // The socket closes at the next heartbeat.
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function () {
      WebSocket.prototype.send = send;
      this.close();
    };
  });
  await watcher.until(() => seat().dropped);
  await player.sees('Get ready');
  // A headless browser has no way to hide a tab but to say so.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  wall.advance(RESUME_MS);
  await watcher.until(() => watcher.table.status === 'paused' && !seat().dropped);
  expect(seat().connected).toBe(true);
});
