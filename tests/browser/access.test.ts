import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { eventNamed, scenario } from '#tests/support/virus/scenario.ts';
import { showcase } from '#tests/support/virus/showcase.ts';
import { hostAs, invitationOf } from './people.ts';
import { sitDownAt } from './position.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const DEVICES = {
  desktop: DESKTOP,
  'small phone': { ...PHONE, width: 360, height: 640 },
  'small phone on its side': { ...PHONE, width: 640, height: 360 },
};

function layoutFaults() {
  const controls = [...document.querySelectorAll('button, select, input, a[href]')]
    .filter((one) => !one.closest('.spoken, article, p > a'))
    .map((one) => one.closest('label.switch') ?? one);
  const small = controls.filter((one) => {
    const { width, height } = one.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  });
  const spills =
    document.documentElement.scrollWidth > screen.width ? ['the page scrolls sideways'] : [];
  return [...small.map((one) => `too small: ${one.outerHTML.slice(0, 120)}`), ...spills];
}

/** Nothing serious by axe-core; and under a finger no target below 44 px, and no sideways scroll. */
async function audit(visitor: Visitor, name: string, { touch, width }) {
  const { page } = visitor;
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  await visitor.picture(`${name} ${width}`);
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
  expect.soft([...serious, ...(touch ? await page.evaluate(layoutFaults) : [])], name).toEqual([]);
}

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
    for (const { url } of manifest.icons)
      expect((await fetch(url)).headers.get('content-type')).toBe('image/png');

    // A headless browser has no screen to keep awake, and refuses.
    await player.page.evaluate(() => {
      navigator.wakeLock.request = async (kind) => {
        document.body.dataset.awake = kind;
      };
    });
    await player.press(/^Play solo/);
    await player.page.locator('body[data-awake=screen]').waitFor();
  },
);
