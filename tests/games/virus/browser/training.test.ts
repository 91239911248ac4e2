import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { COUNTDOWN_MS } from '#shared/games/virus/limits.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { withLuckyThrows } from './position.ts';

browserTest(
  'VV-28 the training game is one tap away, and can be won by touch on a phone',
  async () => {
    const wall = new ManualClock();
    const server = await startTestServer({
      wall,
      games: [withLuckyThrows(virus)],
      clientDirectory: BUILT_CLIENT,
    });
    const player = await Visitor.arrive(server.url, PHONE);
    const coach = player.page.getByRole('region', { name: 'Coach' });
    const says = (text) => coach.getByText(text).waitFor();
    const ringed = player.page.locator('[data-coached]');
    /** Presses the button that the coach has ringed, which must be this one. */
    const obey = async (name) => {
      await player.button(name).and(ringed).waitFor();
      await player.press(name);
    };
    const walk = async (...sides) => {
      for (const side of sides) await player.tapMap(`Move ${side}`);
    };
    /** Takes the coach's advice on every chore, up to the next turn's running clock. */
    const nextClock = async (title) => {
      await ringed.waitFor();
      while ((await ringed.textContent()) !== 'Ready') {
        const pressed = await ringed.elementHandle();
        await pressed.tap();
        await pressed.waitForElementState('hidden');
        await ringed.waitFor();
      }
      await says(title);
      await player.picture(`training ${title}`);
      await obey('Ready');
      await player.page.locator('.countdown').waitFor();
      wall.advance(COUNTDOWN_MS);
    };
    const endTurn = async (title) => {
      await obey('Done');
      await player.button('Done').waitFor({ state: 'hidden' });
      await nextClock(title);
    };

    await player.press(/^Learn to play/);
    await nextClock('Step 1 of 4');
    await says('Tap the lit room');
    await player.picture('training move');
    await walk('north');
    await says('Tap the dashed cell');
    await player.tapMap('Explore north');
    await player.press(/^Lay red straight/);
    await player.tapMap('Explore north');
    await player.press('Turn red tee');
    await player.picture('training turn');
    await player.press(/^Lay red tee, open north, east and south/);
    await walk('north');
    await obey(/^Activate/);
    await says('Step passed');

    await endTurn('Step 2 of 4');
    await walk('east');
    await player.picture('training fight');
    await obey('Throw');
    await says('Spend your successes');
    await player.picture('training throw');
    await obey(/^Kill 2 dogs/);

    await endTurn('Step 3 of 4');
    await walk('west', 'west');
    await player.picture('training lab');
    await player.tapMap('Explore west');
    await says('purple corner');
    await player.press(/completes a Lab/);
    await says('any clue leads to A');
    await player.picture('training clue');
    await obey('Keep it');

    await endTurn('Step 4 of 4');
    await walk('east');
    await obey('Throw');
    await obey(/^Flee/);
    await says('Tap the room under the arrow');
    await walk('east');
    await obey(/^Antidote/);
    await walk('south', 'south', 'south', 'south');
    await player.tapMap('Take the way out');
    await obey('Leave for good');
    await player.sees('Victory');
    await player.picture('training won');
    expect(await player.page.locator('.primary').allTextContents()).toEqual(['Play a real game']);
    await player.press('Play a real game');
    await player.sees('Turn 1: 40 seconds');
    expect(server.logged).toEqual([]);
  },
);
