import jsQR from 'jsqr';
import { expect } from 'vitest';
import { HOST_GRACE_MS } from '#server/table/seats/presence.ts';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { hostAs, invitationOf, sitAs, timesSeen, typeCode } from './people.ts';

const SHARP = { ...DESKTOP, density: 1 };

/** Reads the QR code as a phone would: from the pixels on the screen. */
async function scan({ page }: Visitor) {
  const picture = (await page.getByLabel('QR code').last().screenshot()).toString('base64');
  const { data, width, height } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (sign) => sign.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const brush = new OffscreenCanvas(image.width, image.height).getContext('2d');
    brush.drawImage(image, 0, 0);
    const pixels = brush.getImageData(0, 0, image.width, image.height);
    return { data: [...pixels.data], width: image.width, height: image.height };
  }, picture);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

browserTest(
  'the host locks, removes and hands over, and each guest is told what happened',
  async () => {
    const wall = new ManualClock();
    const server = await startTestServer({ wall, clientDirectory: BUILT_CLIENT });
    const ada = await hostAs('Ada', server.url, SHARP);
    const link = await invitationOf(ada);
    expect(await scan(ada)).toBe(link);

    await ada.page.getByLabel('Lock it').click();
    const guest = await Visitor.arrive(link, PHONE);
    await guest.sees('The host has locked this table.');
    await ada.page.getByLabel('Lock it').click();
    await sitAs(guest, 'ada');
    await ada.sees('ada (2)');
    await ada.press('Remove', /^Remove\?/);
    await guest.sees('You no longer have a seat');

    await ada.press('Add a bot', 'Add a bot', 'Add a bot');
    await guest.press('Look at the table');
    await guest.sees('This table is full.');
    await guest.button('Create a new table').waitFor();
    await guest.picture('full-phone');
    await ada.press('Remove');
    await sitAs(guest, 'Grace');

    await ada.press(/^2× clock/);
    await guest.sees('120 seconds a turn · 8 hit points');
    await ada.press('Make host');
    await guest.button('Start the game').waitFor();
    await guest.page.goto(server.url);
    await ada.sees('host · away');
    wall.advance(HOST_GRACE_MS);
    await ada.button('Start the game').waitFor();
    await guest.picture('your-games-phone');
    await guest.follow('Go back');
    await guest.press('Give up my seat', /^Your seat comes free/);
    await ada.sees('Seats 3/4');
    await guest.button(/^Play solo/).waitFor();
    expect(await timesSeen(guest, 'Your games')).toBe(0);
  },
);

browserTest('a code moves a seat to another device, once', async () => {
  const { player, server } = await sitDownAt(scenario('[start A]-[red]'), { viewport: SHARP });
  await player.press('Menu', 'Move my seat to another device');
  const link = await scan(player);
  const code = await player.page.locator('.code').innerText();
  await player.picture('menu');

  const phone = await Visitor.arrive(link, PHONE);
  await phone.press('Move my seat here');
  await phone.button(/^Search/).waitFor();
  await player.sees('Your seat has moved to another device');
  await player.page.goto(server.url);
  await typeCode(player, code);
  await player.sees('That seat code is wrong, used or out of date.');
});

browserTest(
  'a drop covers the board until a bot stands in, and the seat can be taken back',
  async () => {
    const { player, mates, wall, server, id, tokens } = await sitDownAt(
      scenario('[start A B]-[red]'),
    );
    await player.page.getByRole('timer').waitFor();
    await mates[0].room.leave();
    await player.sees('Grace has dropped out');
    expect(await player.page.locator('.map canvas').isVisible()).toBe(false);
    await player.picture('dropped');
    await player.press('Let a bot play for Grace');
    await player.sees('Get ready');
    wall.advance(RESUME_MS);
    await player.sees('away, bot stands in');

    const grace = await Visitor.seated(server.url, id, tokens[1]);
    await grace.press('Take my seat back');
    await grace.tapMap('Move east');
    await grace.button('Move west').waitFor();
  },
);

browserTest('a solo game pauses when its tab is hidden', async () => {
  const { player } = await sitDownAt(scenario('[start A]-[red]'));
  await player.page.getByRole('timer').waitFor();
  // A headless browser has no way to hide a tab but to say so.
  await player.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await player.sees('Paused');
});

browserTest('the countdown is the server’s, whatever time the device says it is', async () => {
  const { player, wall } = await sitDownAt(scenario('[start A]-[red]'));
  await player.page.getByRole('timer').waitFor();
  const fastTab = await player.page.context().newPage();
  await fastTab.clock.setSystemTime(Date.now() + 5 * 60_000);
  wall.advance(25_000);
  await fastTab.goto(player.page.url());
  // The server's clock stands at 15 s left, and each reading of it sets the page's back there.
  await fastTab
    .getByRole('timer')
    .getByText(/^0:1[0-5]$/)
    .waitFor();
});
