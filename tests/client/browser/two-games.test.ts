import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { audit } from './audit.ts';

/** The games whose style sheets are in force. */
function styledGames({ page }: Visitor) {
  return page.evaluate(() =>
    [...document.styleSheets]
      .filter(({ media }) => matchMedia(media.mediaText).matches)
      .flatMap(({ cssRules }) => [...cssRules].map(({ selectorText }) => selectorText))
      .filter((selector) => selector === '.virus' || selector === '.zombie-plague'),
  );
}

browserTest('one tab sets up the second game, then plays the first in its own styles', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT, basePath: '/lab' });
  const host = await Visitor.arrive(`${server.url}/`, PHONE);
  const { page } = host;
  await page.getByRole('region', { name: 'Zombie Plague' }).getByText('Create a table').click();
  await page.getByLabel('Your name').fill('Ada');
  await host.press('Create the table');
  await host.sees('Alone, you play the humans against automatic zombies');
  await host.sees('Humans 1/5');
  expect(await host.button('Start the game').getAttribute('aria-disabled')).toBe('false');
  expect(new Set(await styledGames(host))).toEqual(new Set(['.zombie-plague']));
  await audit(host, 'zombie plague lobby', PHONE);

  await host.press('The Horde');
  await host.sees('Each side needs a player');
  await host.press('Add a bot');
  await host.sees('Everyone is ready');
  await host.press('Rules');
  await page.locator('.manual h1', { hasText: 'The rules of Zombie Plague' }).waitFor();

  await page.goBack();
  await page
    .getByLabel('Your games')
    .getByText(/^Zombie Plague · /)
    .waitFor();
  expect(await styledGames(host)).toEqual([]);
  await host.press(/^Play solo/);
  await host.button('Ready').waitFor();
  expect(new Set(await styledGames(host))).toEqual(new Set(['.virus']));

  await page.goto(`${server.url}/rules/zombie-plague`);
  await page.locator('.manual h1', { hasText: 'The rules of Zombie Plague' }).waitFor();
});

browserTest(
  'a host who waits alone for an opponent is given no side, and picks a hero',
  async () => {
    const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
    const { id, token } = await server.createTable({ options: { bossPlayers: 1 } });
    const host = await Visitor.seated(server.url, id, token);
    await host.sees('Add a bot, or wait for a friend');
    expect(await host.page.getByText(/your side/i).count()).toBe(0);
    expect(await host.page.locator('.figure-picker [aria-disabled=true]').count()).toBe(0);
  },
);
