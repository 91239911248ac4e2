import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { browserTest, type Visitor } from '#tests/support/browser.ts';

const [ALT, CTRL] = [1, 2];

/** A key as another layout sends it, which Playwright's own American keyboard cannot. */
async function type({ page }: Visitor, key: string, code: string, modifiers = 0) {
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((one) => one.finished)),
  );
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
}

browserTest(
  'German, French and Russian keyboards play a fight, and Enter throws after a click on “+”',
  async () => {
    const { player, shows } = await sitDownAt(scenario('[start]-[red A dog]'));
    await player.press('More: cubes to throw');
    await type(player, '[', 'Digit8', ALT | CTRL);
    await type(player, '[', 'Digit5', ALT);
    await player.page.keyboard.press('Enter');
    await shows({ heroes: [{ stock: { cube: 7, bullet: 8 } }] });
    await player.button(/^Kill a dog/).waitFor();
    await type(player, '&', 'Digit1');
    await player.button(/^Kill a dog/).waitFor({ state: 'hidden' });
    await type(player, 'ы', 'KeyS');
    await shows({ pool: { dog: 10 }, rooms: { '1,0': { searchedBy: 0 } } });
  },
);

browserTest('the first Tab goes to the green button, and Enter ends a pause', async () => {
  const { player, shows } = await sitDownAt(scenario('[start A]').playTo('shop'));
  const { keyboard } = player.page;
  const focused = () => player.page.evaluate(() => document.activeElement.textContent);
  await player.press('Pause');
  await player.button('Resume').waitFor();
  await keyboard.press('Enter');
  await player.press('Empty', 'More: bullet');
  await keyboard.press('Tab');
  expect(await focused()).toBe('Buy');
  await keyboard.press('Shift+Tab');
  expect(await focused()).toBe('Suggest');
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await shows({ heroes: [{ stock: { bullet: 11 } }] });
});
