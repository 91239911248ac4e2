import { expect } from 'vitest';
import { hostAs, invitationOf, readRole } from '#tests/client/browser/people.ts';
import { BUILT_CLIENT, browserTest, PHONE } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

/** The buttons by which a player who only watches gets through a game. */
const IDLING =
  /^(Accept the rest|Ready|Done|Buy|Keep it|Keep it, and die|Keep them|Lay it there|Take the suggestion|Stay as I was)$/;

browserTest(
  'one person plays a spy game with two bots, from the lobby to the unmasking',
  async () => {
    const wall = new ManualClock();
    const writes = [];
    const wrapStore = (store) => ({
      ...store,
      append(...terms) {
        writes.push(store.append(...terms));
        return writes.at(-1);
      },
    });
    const server = await startTestServer({ wall, wrapStore, clientDirectory: BUILT_CLIENT });
    const ada = await hostAs('Ada', server.url);
    const watcher = await server.connect((await invitationOf(ada)).split('/').at(-1));
    await ada.page.getByLabel(/^Spy/).click();
    await ada.press('Add a bot');
    await ada.sees('Seats 2/4');
    await ada.press('Add a bot');
    await ada.sees('Seats 3/4');
    await ada.press('Start the game');
    await readRole(ada);

    const said = new Set();
    while (!watcher.board?.ending) {
      const { awaited, heroes, phase } = watcher.board;
      const isDue =
        awaited.some(({ seat }) => seat === 0) ||
        (phase === 'realTime' && !heroes[0].done && heroes[0].status === 'inside');
      if (isDue) {
        const before = watcher.news;
        await ada.press(
          awaited.some(({ seat }) => seat === 0)
            ? new RegExp(IDLING.source.replace('Done|', ''))
            : 'Done',
        );
        await watcher.until(() => watcher.news > before);
      } else wall.advance(1000);
      // The clock must not run ahead of bots whose moves are still on their way to the disk.
      do {
        await Promise.all(writes.splice(0));
        await watcher.clock();
      } while (writes.length > 0);
      for (const { ping, status } of watcher.board.heroes) {
        if (!ping || said.has(ping.purpose) || status !== 'inside' || watcher.board.ending)
          continue;
        said.add(ping.purpose);
        await ada.page.locator('.saying').first().waitFor();
        await ada.picture(`bots ${ping.purpose}`);
      }
    }
    expect([...said]).toEqual(expect.arrayContaining(['exit', 'labs']));
    expect(watcher.board.wayOpen).toBe(true);
    await ada.button('Rematch').waitFor();
    await ada.picture('bots ending');
    expect(server.logged).toEqual([]);
  },
);

browserTest('a player who is alone gets a hint on request, and can have it done', async () => {
  const game = scenario('[start A]-[red antidote]', { board: { wayOpen: true } });
  const { player, shows } = await sitDownAt(game, { viewport: PHONE });
  for (const step of ['Move east.', 'Take the antidote.', 'Move west.', 'Leave the lab.']) {
    await player.press('Ask for a hint');
    await player.sees(step);
    await player.picture(`hint ${step}`);
    await player.press('Do it');
    await player.button('Do it').waitFor({ state: 'hidden' });
  }
  await shows({ ending: 'escaped' });
});
