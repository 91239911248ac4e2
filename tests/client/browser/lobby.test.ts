import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { ofSeats, unreliableStore } from '#tests/support/tally-table.ts';
import { say } from './people.ts';

async function hostedLobby() {
  const store = unreliableStore();
  const server = await startTestServer({
    clientDirectory: BUILT_CLIENT,
    wrapStore: store.wrapStore,
  });
  const { id, watchId, token } = await server.createTable({ listed: true });
  const host = await Visitor.seated(server.url, id, token);
  const watcher = await server.connect(watchId);
  /** None of these taps takes effect until the last has been made. */
  const underLag = async (tap) => {
    const tapping = tap();
    store.beforeAppend = () => tapping;
    await tapping;
  };
  /** A request of the host's that is dealt with after all that went before. */
  const settle = async () => {
    await host.page.getByLabel('Lock it').click();
    await watcher.until(() => watcher.table.access.locked);
  };
  return { server, watchId, host, watcher, underLag, settle };
}

browserTest('a double click on Remove removes one bot, though the next has moved up', async () => {
  const { host, watcher, settle } = await hostedLobby();
  await host.press('Add a bot', 'Add a bot');
  await host.sees('Seats 3/4');
  await host.press('Remove');
  await host.sees('Seats 2/4');
  await host.page.mouse.down({ clickCount: 2 });
  await host.page.mouse.up({ clickCount: 2 });
  await settle();
  expect(ofSeats(watcher, 'name')).toEqual(['Ada', 'Beaker']);
});

browserTest('under lag, taps neither hit the next seat nor undo each other', async () => {
  const { host, watcher, underLag, settle } = await hostedLobby();
  await host.press('Add a bot', 'Add a bot');
  await host.sees('Seats 3/4');
  await underLag(async () => {
    await host.press('Remove');
    await host.tapAt(await host.centreOf('Remove'));
    await host.press(/^Hard/, /^2× clock/);
  });
  await settle();
  expect(ofSeats(watcher, 'name')).toEqual(['Ada', 'Beaker']);
  expect(JSON.parse(watcher.table.options)).toMatchObject({ level: 3, clockFactor: 2 });
});

browserTest('a spectator is shown the name that they go by, and can mute its twin', async () => {
  const { server, watchId, watcher } = await hostedLobby();
  await watcher.say('First', 'Eve');
  const twin = await Visitor.arrive(`${server.url}/t/${watchId}/watch`);
  const name = twin.page.getByLabel('Your name');
  await name.fill('Eve');
  await say(twin, 'Second');
  await twin.sees('Second');
  await expect
    .poll(async () => [await name.inputValue(), await name.isEditable()], { timeout: 30_000 })
    .toEqual(['Eve (2)', false]);
  await twin.press('Mute Eve');
  await twin.button('Unmute Eve').waitFor();
  expect(await twin.page.locator('.said').allTextContents()).toEqual(['SpectatorEve (2) Second']);
});

browserTest('the front page shows only the listed tables that someone is at', async () => {
  const { server, host } = await hostedLobby();
  await host.sees('Gather your team');
  await server.createTable({ name: 'Nobody', listed: true });
  const { page } = await Visitor.arrive(server.url);
  const rows = page.getByLabel('Open tables').locator('strong');
  await rows.first().waitFor();
  expect(await rows.allTextContents()).toEqual(['Ada']);
});
