import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { position } from '../support/position.ts';
import { tableAt, tapTwice } from './table.ts';

browserTest('Learn to play opens with a coach, who can be sent away', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const player = await Visitor.arrive(server.url, PHONE);
  await player.press(/^Learn to play.*easy deck/);
  await player.sees('You play the survivors');
  await player.picture('plague-coach-1');
  await player.press('Hide the coach');
  await player.page.locator('.coach').waitFor({ state: 'detached' });
});

browserTest('the coach leads from a walk to a search', async () => {
  const table = await tableAt(
    position({ h0: 'F5 west' }, { seats: 1, cards: ['pistol', 'bandages'] }),
  );
  const player = await table.sit(0, PHONE);
  await player.sees('Tap the gold square under the arrow');
  await player.picture('plague-coach-2');
  await tapTwice(player, 'Search the bookcase');
  await table.shows({ searched: ['D5'] });
  await player.sees('Every gold square must be searched');
  await player.picture('plague-coach-3');
});

browserTest('a call and a ping take two taps each, out of turn too', async () => {
  const table = await tableAt(
    position({ h0: 'F7 north', h3: 'E5 west', z1: 'A2 north' }, { seats: 3, turn: 'h0' }),
  );
  const [mover, caller] = [await table.sit(0), await table.sit(1, PHONE)];
  await mover.sees('Your move');
  await mover.page.locator('.map canvas').waitFor();
  await caller.press('Call out');
  await caller.picture('plague-calls');
  await caller.press('To the car!');
  await mover.page.locator('.sayings').getByText('Grace: To the car!').waitFor();
  await mover.page.locator('.roster').getByText('“To the car!”').waitFor();
  await caller.press('Ping a square');
  const { x, y, width, height } = await caller.page.locator('.map').boundingBox();
  await caller.tapAt({ x: x + width / 2, y: y + height / 2 });
  await table.shows({ calls: [{ seat: 1, call: 'here', square: expect.any(String) }] });
  expect(caller.taps).toBe(4);
  await mover.picture('plague-ping');
  const screen = await Visitor.arrive(`${table.address}/broadcast`, { width: 1920, height: 1080 });
  await screen.page
    .locator('.commentary')
    .getByText(/is acting, with 4 points/)
    .waitFor();
  await screen.page.locator('.map canvas').waitFor();
  await screen.picture('plague-broadcast');
});

for (const [game, diagrams] of [
  ['virus', 10],
  ['zombie-plague', 4],
])
  browserTest(`the rules of ${game} open on an illustrated page with no rule ids`, async () => {
    const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
    const { page } = await Visitor.arrive(`${server.url}/rules/${game}`, PHONE);
    await page.getByRole('heading', { name: /^The rules of/ }).waitFor();
    const [guide] = (await page.locator('article').textContent()).split('The rules of');
    expect(guide).toMatch(/^How to play/);
    expect(guide).not.toMatch(/[A-Z]-\d/);
    const widths = await page.locator('article img').evaluateAll((images) =>
      Promise.all(
        images.map((image) =>
          Object.assign(image, { loading: 'eager' })
            .decode()
            .then(() => image.naturalWidth),
        ),
      ),
    );
    expect(widths).toEqual(Array(diagrams).fill(960));
  });
