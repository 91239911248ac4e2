import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { showcase } from '#tests/games/virus/support/showcase.ts';
import { tableAt } from '#tests/games/zombie-plague/browser/table.ts';
import { position } from '#tests/games/zombie-plague/support/position.ts';
import { browserTest, Visitor } from '#tests/support/browser.ts';
import { textFaults } from './text-fit.ts';

/** Runs in the page. Gives whatever says something by its look, and now has none. */
function lostInForcedColours() {
  const styleOf = (one) => getComputedStyle(one);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility() && one.getBoundingClientRect().width > 1,
    );
  const { backgroundColor: ground } = styleOf(document.body);
  const lightnessOf = (colour) =>
    colour
      .match(/\d+/g)
      .slice(0, 3)
      .reduce((all, one) => all + one / 765, 0);
  const bare = shown('i:empty, span:empty:not(.key-cap, .costly-text)').filter(
    (one) => styleOf(one).forcedColorAdjust !== 'none',
  );
  const unseen = shown('.icon:not(.avatar *)').filter(
    (one) => Math.abs(lightnessOf(styleOf(one).color) - lightnessOf(ground)) < 0.35,
  );
  const lookOf = (one) =>
    ['color', 'borderStyle', 'outlineStyle'].map((part) => styleOf(one)[part]).join();
  const [plain] = shown(
    '.button:not(.primary, .costly, [aria-disabled=true], [aria-pressed=true])',
  );
  const alike = shown('.button:is(.primary, [aria-disabled=true], [aria-pressed=true])').filter(
    (one) => lookOf(one) === lookOf(plain),
  );
  return [...bare, ...unseen, ...alike].map((one) => one.outerHTML.slice(0, 80));
}

browserTest(
  'in forced colours, icons, bars and the states of buttons can still be told',
  async () => {
    const check = async (player, name) => {
      for (const colorScheme of ['light', 'dark']) {
        await player.page.emulateMedia({ forcedColors: 'active', colorScheme });
        await player.picture(`forced ${name} ${colorScheme}`);
        expect(await player.page.evaluate(lostInForcedColours)).toEqual([]);
      }
    };
    const { player, server } = await sitDownAt(showcase({ '2,2': 'A dog' }));
    await player.press('Throw 0 shields too');
    await check(player, 'virus');
    await server.close();
    const table = await tableAt(position({ h0: 'H8 north wound pistol', z1: 'H6 south' }));
    const human = await table.sit(0);
    await human.press('Attack');
    await check(human, 'plague');
  },
);

browserTest('every text follows the browser’s font size, and still fits', async () => {
  const { player, server } = await sitDownAt(showcase());
  const { page } = player;
  const session = await page.context().newCDPSession(page);
  const sizesAt = async (standard, ready) => {
    await session.send('Page.setFontSizes', { fontSizes: { standard } });
    await page.reload();
    await ready();
    await player.picture(`font ${standard} ${page.url().length}`);
    expect(await page.evaluate(textFaults)).toEqual([]);
    return page
      .locator('h1, h2, .mission small, .button, footer p')
      .evaluateAll((all) =>
        Object.fromEntries(
          all.map((one) => [one.textContent, Number.parseFloat(getComputedStyle(one).fontSize)]),
        ),
      );
  };
  const expectToGrow = async (ready) => {
    const [usual, large] = [await sizesAt(16, ready), await sizesAt(24, ready)];
    const both = Object.keys(large).filter((text) => text in usual);
    expect(both.length).toBeGreaterThan(8);
    expect(both.filter((text) => large[text] < usual[text] * 1.3)).toEqual([]);
  };
  await page.goto(page.url().replace(/$/, '/watch'));
  await expectToGrow(() => player.button('Fit the map').waitFor());
  await page.goto(server.url);
  await expectToGrow(() => player.button(/^Play solo/).waitFor());
});

/** Runs in the page. As Chrome does, it swaps each run of text for a `font`, and keeps doing so. */
function translate() {
  const sweep = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (
        !text.isConnected ||
        !text.data.trim() ||
        text.parentElement.closest('font, [translate=no], option')
      )
        continue;
      let run = text.data;
      while (text.nextSibling instanceof Text) {
        run += text.nextSibling.data;
        text.nextSibling.remove();
      }
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${run}»` }));
    }
  };
  sweep();
  new MutationObserver(() => requestAnimationFrame(sweep)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

browserTest('a translated page keeps saying what an untranslated one does', async () => {
  const game = scenario('[start A]-[exit 2dog]', { noRealTime: true });
  const { player, server, watchId } = await sitDownAt(game);
  const [translated, plain] = [
    await Visitor.arrive(`${server.url}/t/${watchId}/watch`),
    await Visitor.arrive(`${server.url}/t/${watchId}/watch`),
  ];
  const textOf = ({ page }) =>
    page.locator('.game-screen').evaluate((all) => all.textContent.replace(/[«»]/g, ''));
  for (const one of [translated, plain]) await one.press('Follow Ada');
  await player.press('Got it');
  for (const one of [translated, player]) await one.page.evaluate(translate);
  const agree = async () =>
    expect
      .poll(async () => (await textOf(translated)) === (await textOf(plain)), { timeout: 30_000 })
      .toBe(true);
  await player.tapMap('Move east');
  for (const name of [/Throw/, /Kill 2 dogs/, /Pass/, /Buy/, /Keep them/, /Keep it/]) {
    await player.press(name);

    await agree();
  }
  for (const one of [translated, player])
    await one.page.locator('.turn').getByText('«Turn 2»').waitFor();
});

browserTest('the map is drawn anew when the screen’s density changes', async () => {
  const { player } = await sitDownAt(scenario('[start A]'), {
    viewport: { width: 640, height: 480, density: 1 },
  });
  const session = await player.page.context().newCDPSession(player.page);
  const density = () =>
    player.page.locator('.map canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
  expect(await density()).toBe(1);
  for (const deviceScaleFactor of [2, 1.5]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 640,
      height: 480,
      deviceScaleFactor,
      mobile: false,
    });
    // A pretended density is not announced by itself, as a real one is.
    await player.page.emulateMedia({
      contrast: deviceScaleFactor === 2 ? 'more' : 'no-preference',
    });
    await expect.poll(density, { timeout: 30_000 }).toBeCloseTo(deviceScaleFactor, 1);
  }
});

browserTest(
  'a browser that grants the wake lock only on a gesture is asked at the next tap',
  async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        window.granted = 0;
        navigator.wakeLock.request = async () => {
          if (!window.event?.type.match(/^(pointerup|click|keydown)$/))
            throw new DOMException('', 'NotAllowedError');
          window.granted += 1;
          return Object.assign(new EventTarget(), { release() {} });
        };
      });
    const { player } = await sitDownAt(scenario('[start A]'), { prepare });
    await player.button('Fit the map').waitFor();
    expect(await player.page.evaluate(() => window.granted)).toBe(0);
    await player.press('Fit the map', 'Zoom in');
    expect(await player.page.evaluate(() => window.granted)).toBe(1);
  },
);
