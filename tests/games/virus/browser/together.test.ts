import { expect } from 'vitest';
import { say } from '#tests/client/browser/people.ts';
import { browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { scenario } from '../support/scenario.ts';
import { showcase } from '../support/showcase.ts';
import { sitDownAt } from './position.ts';

const THROW = { type: 'fight', loadout: { cube: 2, bullet: 4 }, joint: false };

browserTest('a flick throws just what the button would, with a vibration', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.vibrate = (pattern) => Boolean(Object.assign(window, { vibrated: pattern }));
    });
  const { player, shows, board } = await sitDownAt(scenario('[start]-[red A dog]'), {
    viewport: { ...PHONE, motion: true },
    prepare,
  });
  await player.button('Throw').tap({ trial: true });
  await player.picture('flick');
  const { x, y } = await player.centreOf('Throw');
  const session = await player.page.context().newCDPSession(player.page);
  // The events carry their own times, so that a busy computer changes nothing.
  const began = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchMove', 'touchMove', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: x + step * 10, y: y - step * 40 }];
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: began + step * 0.03,
    });
  }
  await shows({ heroes: [{ stock: { cube: 8, bullet: 6 } }] });
  expect(Object.values(board().rounds)[0].throws[0].pieces).toHaveLength(6);
  await player.page.waitForFunction(() => window.vibrated?.length > 1);
  await player.press(/^Kill a dog/);
  await shows({ heroes: [{ wounds: [] }], rounds: {} });
});

browserTest(
  'a call takes two taps, a team-mate’s throw shows, and chat leaves a phone’s map clear',
  async () => {
    const { player, shows, mate } = await sitDownAt(scenario('[start A]-[red B dog]'), {
      viewport: PHONE,
    });
    await player.press('Call out');
    await player.picture('calls');
    await player.press('I’ll take Exit A.');
    expect(player.taps).toBe(2);
    await shows({ heroes: [{ ping: { purpose: 'exit', cell: '-8,11' } }, {}] });
    await player.sees('Ada: I’ll take Exit A.');
    await mate({ type: 'ping', cell: '1,0', purpose: 'help' });
    await mate(THROW);
    await player.sees('Grace: Help!');
    await player.sees('Grace throws');
    await player.picture('team-mate');

    await player.press('Chat');
    await say(player, 'On my way');
    await player.sees('On my way');
    const [map, chat] = await Promise.all(
      ['.map', '.chat'].map((part) => player.page.locator(part).boundingBox()),
    );
    expect(chat.y).toBeGreaterThanOrEqual(map.y + map.height);
    expect(map.height).toBeGreaterThan(PHONE.height / 3);
    await player.picture('chat');
  },
);

browserTest(
  'a broadcast fills the screen, comes close to a fight, and says what happens',
  async () => {
    const { server, watchId, mate, player } = await sitDownAt(
      showcase().arrange(({ board }) => {
        board.turn = 8;
      }),
    );
    const screen = await Visitor.arrive(`${server.url}/t/${watchId}/broadcast`, {
      width: 1920,
      height: 1080,
    });
    await screen.sees(/The antidote lies in the yellow room/);
    await screen.page.locator('.map canvas').waitFor();
    await player.picture('alarm');
    await screen.picture('broadcast');
    expect((await screen.page.locator('.map-window').boundingBox()).width).toBeGreaterThan(
      1920 * 0.8,
    );
    await mate(THROW);
    await screen.sees('Grace throws');
    await screen.sees(/^Grace has 8 successes to spend on/);
    expect((await screen.page.locator('.throw-board').boundingBox()).width).toBeGreaterThan(400);
    await screen.picture('broadcast-throw');
    await mate({ type: 'spend', kills: [], dodges: [] });
    await screen.page
      .locator('.commentary')
      .getByText(/^Grace took/)
      .waitFor();
  },
);
