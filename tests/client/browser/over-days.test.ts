import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { REMIND_AFTER_MS } from '#server/table/seats/reminders.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startPushService } from '#tests/support/push-service.ts';
import { startTestServer } from '#tests/support/server.ts';
import { ONE_OPPONENT } from '#tests/support/tally.ts';
import { OK } from '#tests/support/tally-table.ts';
import { audit } from './audit.ts';

/** Subscribing for real would call the browser maker's service, and no tab can be hidden but by saying so. */
function pretend(subscription) {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
  Object.defineProperty(document, 'hidden', { value: true });
}

const notifiable = (subscription) => async (page) => {
  await page.context().grantPermissions(['notifications']);
  await page.addInitScript(pretend, subscription);
};

function noticesOf({ page }) {
  return page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, data }) => [
      title,
      data,
    ]),
  );
}

async function lobbyOf(changes) {
  const games = [{ ...virus, ...changes }];
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games, clientDirectory: BUILT_CLIENT });
  return { server, ...(await server.createTable()) };
}

browserTest('an untimed game runs on in a hidden tab, and says once whose move it is', async () => {
  const { server, id, token } = await lobbyOf({ isUntimed: () => true, isAwaited: () => true });
  const player = await Visitor.seated(server.url, id, token, PHONE, notifiable({}));
  const { page } = player;
  await page.getByLabel('Notify me when it is my move').check();
  await player.sees('works only while the table is open in a tab');
  await player.press('Start the game');
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe('● Your move · Virus Lab');
  const watcher = await server.connect(id);
  await player.press('Menu');
  expect(await page.getByLabel('Notify me when it is my move').isChecked()).toBe(true);
  await player.sees('Spectators (1 now)');
  await expect
    .poll(() => noticesOf(player), { timeout: 30_000 })
    .toEqual([['Your move', page.url()]]);
  expect(watcher.table.status).toBe('playing');

  await page.getByRole('link', { name: 'Front page' }).click();
  await player.link('Your move').waitFor();
  expect(await page.title()).toBe('Virus Lab');
});

browserTest(
  'a closed tab is told of its move, which leads to the game and to what was missed',
  async () => {
    const service = await startPushService();
    const wall = new ManualClock();
    const server = await startTestServer({
      wall,
      clientDirectory: BUILT_CLIENT,
      isPushService: service.isPushService,
    });
    const { id, token } = await server.createTable({ game: 'after-the-virus' });
    const host = await server.connect(id, token);
    const grace = await Visitor.seated(
      server.url,
      id,
      await server.sit(id, 'Grace'),
      PHONE,
      notifiable(service.subscription('grace')),
    );
    const { page } = grace;
    await host.ask('setPace', { pace: 'day' });
    await grace.sees('After a day with no move');
    await Promise.all([
      page.waitForResponse(/player\/push$/),
      page.getByLabel('Notify me when it is my move').check(),
    ]);
    await page.goto(`${server.url}/rules`);
    await host.until(() => !host.table.seats[1].connected);
    await host.ask('start');
    expect(await host.play({ type: 'choose', character: 'ranger' }, '0 0')).toEqual(OK);
    wall.advance(REMIND_AFTER_MS);
    await expect.poll(() => service.received.length, { timeout: 30_000 }).toBe(1);

    // The stand-in's message is handed to the browser, as its push service would.
    const tools = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) =>
      tools.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [one] }) => one && resolve(one),
      ),
    );
    await tools.send('ServiceWorker.enable');
    await tools.send('ServiceWorker.deliverPushMessage', {
      origin: server.url,
      registrationId: (await registered).registrationId,
      data: service.received[0].text,
    });
    await expect
      .poll(() => noticesOf(grace), { timeout: 30_000 })
      .toEqual([['Your move', `${server.url}/?move`]]);

    await page.goto(`${server.url}/?move`);
    await page
      .getByRole('dialog', { name: 'Since your last move' })
      .getByText(/Ada is the/)
      .first()
      .waitFor();
    await audit(grace, 'since your last move', PHONE);
    await grace.press('Carry on');
    expect(page.url()).toContain(id);
  },
);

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
