import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';

const AT_A_TABLE = /\/t\/\w{12}$/;

browserTest(
  'a solo game’s link leads straight to a new board, and Back makes no more',
  async () => {
    const nearlyOut = scenario('[start A]-[red]', { board: { wayOpen: true, oldCards: false } });
    const { player, server, id, watchId } = await sitDownAt(nearlyOut);
    await player.tapMap('Take the way out');
    await player.press('Leave for good');
    const link = await player.page.getByLabel('Same lab again').inputValue();
    expect(link).toBe(`${server.url}/t/${watchId}/again`);
    await player.picture('same-lab-ending');

    await player.press('Play it');
    await player.page.waitForURL(({ href }) => AT_A_TABLE.test(href) && !href.endsWith(id));
    await player.page.getByRole('timer').waitFor();
    await player.page.goBack();
    expect(player.page.url()).toContain(id);
  },
);

browserTest('the daily lab with friends is a lobby whose options are locked', async () => {
  const server = await startTestServer({ wall: new ManualClock(), clientDirectory: BUILT_CLIENT });
  const { watchId } = await server.createTable();
  const host = await Visitor.arrive(`${server.url}/t/${watchId}/again`, PHONE);
  await host.sees('This game has not ended yet.');
  await host.page.getByRole('link', { name: 'Front page' }).click();
  await host.press('Daily lab with friends');
  await host.page.getByLabel('Your name').fill('Ada');
  await host.press('Create the daily table');
  await host.sees('The options are locked');
  expect(await host.button(/^Hard/).isDisabled()).toBe(true);
  await host.picture('daily-lobby');
});
