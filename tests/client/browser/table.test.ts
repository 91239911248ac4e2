import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';

browserTest('one click starts a solo game, which outlives a reload and a restart', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT, basePath: '/lab' });
  const player = await Visitor.arrive(`${server.url}/`);
  await player.press(/^Play solo/);
  await player.page.locator('.map canvas').waitFor();
  await player.picture('solo');

  await player.sees('Turn 1: 40 seconds');
  await player.press('Pause');
  await player.sees('Paused');
  await player.page.goto(`${server.url}/`);
  await player.follow('Go back');
  await player.press('Resume');
  await player.sees('Turn 1: 40 seconds');

  await server.restart({ port: server.port });
  await player.sees('Paused');
  await player.press('Resume', 'Ready');
  await player.page.getByRole('timer').waitFor();
});

browserTest('the host sets up the table, and others are told what they can do', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const host = await Visitor.arrive(server.url);
  await host.press(/^Create a table/, 'Create the table');
  await host.sees('A name must be 1 to 24 characters');
  await host.page.getByLabel('Your name').fill('<b>Ada</b>');
  await host.press('Create the table', 'Add a bot', 'Add a bot', 'Remove', /^Hard/);
  await host.sees('Seats 2/4');
  await host.sees('<b>Ada</b>');
  await host.page.getByLabel('Heroes may attack each other').click();
  await host.press('Start the game');
  await host.button(/^Attack/).waitFor();
  await host.sees('6/6');

  const latecomer = await Visitor.arrive(host.page.url());
  await latecomer.sees('This game has already started');
  await latecomer.press('Watch');
  await latecomer.sees('You are watching');
  await latecomer.picture('watching');
  expect(await latecomer.page.locator('.tray').count()).toBe(0);
  await latecomer.page.goto(`${server.url}/t/NOSUCHTABLE`);
  await latecomer.sees('There is no table with that code.');
  await latecomer.page.goto(`${server.url}/rules`);
  await latecomer.sees('V-78');
  await latecomer.picture('rules');

  const secondTab = await host.page.context().newPage();
  await secondTab.goto(host.page.url());
  await host.sees('Your seat is open in another tab');
});
