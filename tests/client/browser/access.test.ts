import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { eventNamed, scenario } from '#tests/games/virus/support/scenario.ts';
import { showcase } from '#tests/games/virus/support/showcase.ts';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { audit } from './audit.ts';
import { hostAs, invitationOf } from './people.ts';

const DEVICES = {
  desktop: DESKTOP,
  'small phone': { ...PHONE, width: 360, height: 640 },
  'small phone on its side': { ...PHONE, width: 640, height: 360 },
};

for (const [title, device] of Object.entries(DEVICES)) {
  browserTest(`every page outside a game is accessible: ${title}`, async () => {
    const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
    const host = await hostAs('Ada', server.url, device);
    await host.page.getByLabel('List it').click();
    await host.press('Add a bot');
    await host.sees('Seats 2/4');
    await audit(host, 'lobby', device);
    const guest = await Visitor.arrive(server.url, device);
    const pages = [
      ['front page', server.url, 'Sit down'],
      ['invitation', await invitationOf(host), 'You are invited'],
      ['rules', `${server.url}/rules`, 'V-78'],
      ['unknown table', `${server.url}/t/NOSUCHTABLE`, 'cannot be opened'],
      ['replay file', `${server.url}/replay`, 'It is read on this device'],
      ['seat code', `${server.url}/seat#ABC`, 'Play on this device'],
    ];
    for (const [name, address, text] of pages) {
      await guest.page.goto(address);
      await guest.sees(text);
      await audit(guest, name, device);
    }
  });

  browserTest(`every phase of a game is accessible: ${title}`, async () => {
    const game = showcase(
      { '1,3': '2zombie dog' },
      { spy: true, events: [eventNamed('Cold Storage')] },
    );
    const { player, mates, wall } = await sitDownAt(game, { viewport: device });
    for (const mate of mates)
      await mate.play({ type: 'setOrders', acceptCreatures: true }, 'turn 4');
    const at = async (name, ...presses) => {
      await player.button(presses[0]).waitFor();
      await audit(player, name, device);
      await player.press(...presses);
    };
    await player.tapMap('Explore east');
    await at('explore', 'Menu');
    await at('menu', 'Pause');
    await at('paused', 'Resume');
    await player.press(device.touch ? /^Mission, team and log/ : 'Keys');
    await at('sheet', 'Close', 'Chat');
    await at('chat', 'Close the chat');
    await player.page.keyboard.press('Escape');
    await player.tapMap('Move west');
    await player.tapMap('Move north');
    await at('fight', 'Throw');
    await at('throw', /^Kill/);
    await player.button('Throw').waitFor();
    wall.advance(60_000);
    await at('creatures', 'Accept the rest');
    await at('shop', 'Buy');
    await player.sees('is shopping');
    await audit(player, 'waiting', device);
  });

  browserTest(
    `an ending, its replay and its spectators’ views are accessible: ${title}`,
    async () => {
      const game = scenario('[start A antidote]-[red]', { board: { wayOpen: true } });
      const { player, server, watchId } = await sitDownAt(game, { viewport: device });
      await player.press(/^Antidote/, /^Leave/, 'Leave for good');
      await player.sees('Victory');
      await audit(player, 'ending', device);
      for (const view of ['watch', 'broadcast', 'replay']) {
        await player.page.goto(`${server.url}/t/${watchId}/${view}`);
        await player.sees('Victory');
        await audit(player, view, device);
      }
      await player.press('Summary');
      await audit(player, 'summary', device);
    },
  );
}

browserTest(
  'the game can be installed, also under a base path, and keeps the screen awake',
  async () => {
    const server = await startTestServer({ clientDirectory: BUILT_CLIENT, basePath: '/lab' });
    const player = await Visitor.arrive(`${server.url}/`, PHONE);
    const session = await player.page.context().newCDPSession(player.page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: `${server.url}/`, display: 'kStandalone' });
    expect(manifest.icons).not.toEqual([]);
    for (const { url } of manifest.icons)
      expect((await fetch(url)).headers.get('content-type')).toBe('image/png');

    // A headless browser has no screen to keep awake, and refuses.
    await player.page.evaluate(() => {
      navigator.wakeLock.request = async (kind) => {
        document.body.dataset.awake = kind;
        return Object.assign(new EventTarget(), { release() {} });
      };
    });
    await player.press(/^Play solo/);
    await player.page.locator('body[data-awake=screen]').waitFor();
  },
);
