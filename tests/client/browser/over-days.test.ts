import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { ONE_OPPONENT } from '#tests/support/tally.ts';
import { OK } from '#tests/support/tally-table.ts';

/** A headless browser shows no notifications, and has no way to hide a tab but to say so. */
function pretend() {
  window.shown = [];
  window.Notification = class extends EventTarget {
    static permission = 'default';
    static async requestPermission() {
      Notification.permission = 'granted';
    }
    constructor(title) {
      super();
      if (Notification.permission === 'granted') window.shown.push(title);
    }
    close() {}
  };
  Object.defineProperty(document, 'hidden', { value: true });
}

async function lobbyOf(changes) {
  const games = [{ ...virus, ...changes }];
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games, clientDirectory: BUILT_CLIENT });
  return { server, ...(await server.createTable()) };
}

browserTest('an untimed game runs on in a hidden tab, and says once whose move it is', async () => {
  const { server, id, token } = await lobbyOf({ isUntimed: () => true, isAwaited: () => true });
  const prepare = (page) => page.addInitScript(pretend);
  const player = await Visitor.seated(server.url, id, token, PHONE, prepare);
  const { page } = player;
  await page.getByLabel('Notify me when it is my move').check();
  await player.press('Start the game');
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe('● Your move · Virus Lab');
  const watcher = await server.connect(id);
  await player.press('Menu');
  expect(await page.getByLabel('Notify me when it is my move').isChecked()).toBe(true);
  await player.sees('Spectators (1 now)');
  expect(await page.evaluate(() => window.shown)).toEqual(['Your move']);
  expect(watcher.table.status).toBe('playing');

  await page.getByRole('link', { name: 'Front page' }).click();
  await player.button('Your move').waitFor();
  expect(await page.title()).toBe('Virus Lab');
});

browserTest('the lobby shows the sides, and a host who opposes keeps their seat', async () => {
  const { server, id, token } = await lobbyOf({ seating: ONE_OPPONENT });
  const guest = await server.connect(id, await server.sit(id, 'Grace'));
  const host = await Visitor.seated(server.url, id, token, PHONE);
  const opposing = host.page.locator('.side.opposing .seats');
  await opposing.getByText('Grace').waitFor();
  await host.press(/^To .*: Ada$/);
  await opposing.getByText('Ada').waitFor();
  expect(await guest.ask('ready')).toEqual(OK);
  await host.press('Start the game', 'Menu');
  expect(await host.page.locator('.menu .seats li').allInnerTexts()).toEqual([
    expect.stringMatching(/^Grace/),
    expect.stringMatching(/^Ada\s+you · host/),
  ]);
});
