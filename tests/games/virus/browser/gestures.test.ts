import { expect } from 'vitest';
import { range } from '#shared/lists.ts';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { fingersOn } from '#tests/support/fingers.ts';
import { scenario } from '../support/scenario.ts';
import { showcase } from '../support/showcase.ts';
import { sitDownAt } from './position.ts';

const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

browserTest(
  'no pan, pinch, lost finger or turn of the phone spends a cube, and the next tap lands right',
  async () => {
    const { player, shows } = await sitDownAt(
      scenario('[start]-[red]-[red A]-[red]-[exit]-[exit]', { A: { cube: 16 } }),
      { viewport: PHONE },
    );
    const fingers = await fingersOn(player.page);
    const lit = async () => [
      await player.centreOf('Move west'),
      await player.centreOf('Move east'),
    ];
    let cube = 16;
    const afterwardsTapsLand = async () => {
      for (const [side, cell] of [
        ['east', '3,0'],
        ['west', '2,0'],
      ]) {
        await player.tapMap(`Move ${side}`);
        await shows({ heroes: [{ cell, stock: { cube: --cube } }] });
      }
    };

    let [west, east] = await lit();
    await fingers.slide([east], [shifted(east, -30, 60)]);
    await fingers.up();
    expect((await lit())[1].y).toBeGreaterThan(east.y + 30);
    await afterwardsTapsLand();

    [west, east] = await lit();
    await fingers.slide([west, east], [shifted(west, 30, 0), shifted(east, -30, 0)]);
    await fingers.up();
    const pinched = await lit();
    expect(pinched[1].x - pinched[0].x).toBeLessThan(east.x - west.x - 20);
    await afterwardsTapsLand();

    await fingers.down(...(await lit()));
    await fingers.up();
    await afterwardsTapsLand();

    [west, east] = await lit();
    const search = await player.button(/^Search/).boundingBox();
    await fingers.slide([west], [shifted(search, 20, 20)]);
    await fingers.up();
    await player.press('Fit the map');
    await afterwardsTapsLand();

    await fingers.down((await lit())[1]);
    await fingers.cancel();
    await afterwardsTapsLand();

    await fingers.down((await lit())[1]);
    await player.page.setViewportSize({ width: PHONE.height, height: PHONE.width });
    await player.settle();
    await fingers.up();
    await afterwardsTapsLand();
  },
);

browserTest('a long press explains a room or a button, and presses neither', async () => {
  const { player, shows } = await sitDownAt(scenario('[start]-[red A]-[blue desu]'), {
    viewport: PHONE,
  });
  const fingers = await fingersOn(player.page);
  await fingers.down(await player.centreOf('Move east'));
  await player.page.locator('.inspector').getByText('Pushes its way into full rooms.').waitFor();
  await fingers.up();
  await player.picture('long-press');

  await fingers.down(await player.centreOf(/^Search/));
  await player.page.getByRole('tooltip').getByText('Earns 2 resources').waitFor();
  await fingers.up();
  await player.tapMap('Move west');
  await shows({ heroes: [{ cell: '0,0', stock: { cube: 9 } }] });
});

browserTest('the right mouse button is no tap, and hovering explains', async () => {
  const { player, shows } = await sitDownAt(scenario('[start]-[red A]-[blue firstAid]'));
  const { x, y } = await player.centreOf('Move east');
  await player.page.mouse.move(x, y);
  await player.page
    .locator('.inspector')
    .getByText('Turns a deep wound into a normal one.')
    .waitFor();
  await player.page.mouse.click(x, y, { button: 'right' });
  await player.button(/^Breach/).hover();
  await player.page.getByRole('tooltip').getByText('You have no breach.').waitFor();
  await player.tapMap('Move west');
  await shows({ heroes: [{ cell: '0,0', stock: { cube: 9 } }] });
});

browserTest('on a phone an arrow points to each hero out of sight, and leads there', async () => {
  const { player } = await sitDownAt(showcase(), { viewport: PHONE });
  expect((await player.centreOf('Go to Alan')).x).toBeLessThan(PHONE.width / 4);
  await player.press('Go to Alan');
  expect((await player.centreOf('Go to Ada')).x).toBeGreaterThan(PHONE.width * 0.75);
  expect(await player.button('Go to Alan').count()).toBe(0);
});

browserTest(
  'a click that shuts the menu, a flurry of keys and a double click on a far room spend nothing',
  async () => {
    const map = '[start]-[red]-[red A]-[laser]';
    const { player, shows } = await sitDownAt(scenario(map), {
      prepare: (page) => page.clock.install(),
    });
    const [west, east] = [await player.centreOf('Move west'), await player.centreOf(/^Move east/)];
    await player.press('Menu');
    await player.sees('Standing orders');
    await player.tapAt(west);
    await player.page.getByText('Standing orders').waitFor({ state: 'hidden' });

    // With the page's timers stopped, presses are a flurry however slow the machine.
    await player.page.clock.pauseAt(Date.now() + 60_000);
    for (const _ of range(4)) await player.page.keyboard.press('ArrowRight');
    await player.page.mouse.dblclick(west.x - (east.x - west.x) / 2, west.y);
    await player.page.clock.resume();
    await player.press(/^Search/);
    await shows({ heroes: [{ cell: '2,0', stock: { cube: 7 }, wounds: [] }] });
  },
);

browserTest('an arrow points to an Exit that is out of sight, and a tap goes to look', async () => {
  const { player } = await sitDownAt(scenario('[start A]'), { viewport: PHONE });
  expect((await player.centreOf('Look at Exit B')).x).toBeGreaterThan(PHONE.width * 0.75);
  await player.picture('exit arrows');
  await player.press('Look at Exit B');
  await player.button('Go to Ada').waitFor();
  expect(await player.button('Look at Exit B').count()).toBe(0);
});
