import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { browserTest } from '#tests/support/browser.ts';
import { OK, ofSeats } from '#tests/support/tally-table.ts';

/** Ada is at the ending in a browser, and Grace through the SDK. */
async function endedGame() {
  const table = await sitDownAt(scenario('[start A B]-[red]', { board: { wayOpen: true } }));
  const { player, mates, server, watchId } = table;
  await table.mate({ type: 'leave' });
  await player.tapMap('Take the way out');
  await player.press('Leave for good');
  await player.button('Rematch').waitFor();
  return {
    ada: player,
    server,
    watchId,
    async askForRematch() {
      expect(await mates[0].ask('rematch')).toEqual(OK);
      const id = mates[0].seat.rematch;
      return { id, grace: await server.connect(id, table.tokens[1]) };
    },
  };
}

browserTest('a rematch’s link leads to the seat that it holds, and the game starts', async () => {
  const { ada, server, watchId, askForRematch } = await endedGame();
  await ada.page.goto(`${server.url}/t/${watchId}/replay`);
  const { id, grace } = await askForRematch();
  await ada.page.goto(`${server.url}/t/${id}`);
  await grace.until(() => grace.table.status === 'playing');
  expect(ofSeats(grace, 'name')).toEqual(['Ada', 'Grace']);
  expect(ofSeats(grace, 'connected')).toEqual([true, true]);
});

browserTest(
  'a rematch turns up in "Your games" while its player is on the front page',
  async () => {
    const { ada, askForRematch } = await endedGame();
    await ada.press('Front page');
    const { id, grace } = await askForRematch();
    await ada.sees('not started');
    expect(grace.table.status).toBe('lobby');
    await ada.follow('Go back');
    await grace.until(() => grace.table.status === 'playing');
    expect(ada.page.url()).toContain(id);
  },
);
