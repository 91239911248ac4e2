import { expect } from 'vitest';
import { browserTest, DESKTOP } from '#tests/support/browser.ts';
import { holdSending, recordSounds } from '#tests/support/probes.ts';
import { scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

const MOVING = { ...DESKTOP, motion: true };

browserTest(
  'one’s own steps show before the server has them, and a refused one is taken back',
  async () => {
    const { player, mate, shows, board } = await sitDownAt(scenario('[start A]-[red B]-'));
    const cubes = (count) =>
      player.page.locator('.counters .of-cube').getByText(`${count}`, { exact: true }).waitFor();
    await cubes(10);
    const letGo = await holdSending(player.page);
    await player.tapMap('Move east');
    await player.tapMap('Explore east');
    await player.press(/^Lay blue cross/);
    await cubes(8);
    await player.button('Explore north').waitFor();
    expect(board().heroes[0]).toMatchObject({ cell: '0,0', stock: { cube: 10 } });

    await mate({ type: 'explore', to: '2,0', card: 'B0', turns: 0 });
    await letGo();
    await player.sees('A room has already been laid there.');
    await cubes(9);
    await player.button('Move east').waitFor();
    await shows({ heroes: [{ cell: '1,0', display: { length: 8 } }, { cell: '2,0' }] });
  },
);

const MARCH = '[zombie]-[blank]-[blank]-[start A]-[blank]-[blank]-[tricker]';

browserTest('the creatures’ march can be skipped, and holds up no input', async () => {
  const { player, shows } = await sitDownAt(scenario(MARCH), {
    viewport: MOVING,
    prepare: (page) => page.clock.install(),
  });
  await player.button('Move east').waitFor();
  await player.page.clock.pauseAt(Date.now() + 3_600_000);
  // With the page's timers stopped the march stays at its first beat, however slow the machine.
  await player.page.keyboard.press('e');
  await shows({ phase: 'turnEnd' });
  await player.button('Skip').waitFor();
  await player.button('Buy').dispatchEvent('click');
  await shows({ awaited: [{ kind: 'refill' }] });
  await player.button('Skip').dispatchEvent('click');
  await player.button('Skip').waitFor({ state: 'hidden' });
});

browserTest('with motion reduced there is no march to sit through', async () => {
  const { player } = await sitDownAt(scenario(MARCH));
  await player.press('Done');
  await player.sees('Supply locker');
  expect(await player.button('Skip').count()).toBe(0);
  const moving = await player.page.evaluate(() =>
    document
      .getAnimations()
      .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))
      .filter((name) => /scale|translate|rotate|transform/.test(name)),
  );
  expect(moving).toEqual([]);
});

browserTest(
  'steps and throws are heard, a team-mate’s at half volume, and mute is one tap',
  async () => {
    const { player, mate } = await sitDownAt(scenario('[start A B]-[red]-[red dog]'), {
      prepare: recordSounds,
    });
    const heard = () => player.page.evaluate(() => window.heard);
    const nextSound = async (act) => {
      const before = (await heard()).length;
      await act();
      await expect.poll(async () => (await heard()).length, { timeout: 30_000 }).toBe(before + 1);
      return (await heard()).at(-1);
    };
    // Audio starts some time after the first tap, and a refusal can be repeated until it has.
    await expect
      .poll(() => player.page.keyboard.press('ArrowUp').then(heard), { timeout: 30_000 })
      .not.toEqual([]);

    const own = await nextSound(() => player.tapMap('Move east'));
    const theirs = await nextSound(() => mate({ type: 'move', to: '1,0' }));
    expect(own.peak).toBeGreaterThan(0.05);
    expect(theirs).toEqual({ ...own, gain: expect.closeTo(own.gain / 2) });

    await player.press('Mute');
    const before = await heard();
    await player.tapMap('Move east');
    await player.button('Throw').waitFor();
    expect(await heard()).toEqual(before);
    await player.press('Mute', 'Menu');
    await player.page.getByLabel('Volume').fill('1');
    await player.page.keyboard.press('Escape');
    const rattle = await nextSound(() => player.press('Throw'));
    expect(rattle.length).toBeGreaterThan(own.length);
    expect(rattle.gain).toBeGreaterThan(own.gain);
  },
);
