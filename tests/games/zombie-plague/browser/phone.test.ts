import { expect } from 'vitest';
import { stageOf } from '#shared/games/zombie-plague/commands.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { holdSending } from '#tests/support/probes.ts';
import { startTestServer } from '#tests/support/server.ts';
import { position } from '../support/position.ts';
import { tableAt, tapTwice } from './table.ts';

browserTest('a zombie player’s thumb does only what was meant', async () => {
  const played = position({ h0: 'K6 east', z1: 'L6 west', z2: 'O7 west' }).arrange(({ board }) => {
    board.roster[1].fate = 'turned';
  });
  const dice = [3];
  const table = await tableAt(played, dice);
  await table.seats[0].play({ type: 'endTurn' }, stageOf(table.board()));
  const horde = await table.sit(1, PHONE);
  await horde.sees('Since your last move');
  await horde.press('Carry on');
  await horde.sees('Spawn 2 zombies');
  const greyed = await horde.page
    .locator('.order .token')
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).filter !== 'none'));
  expect(greyed.slice(0, 2)).toEqual([false, true]);

  // The square stays under the finger for its second tap.
  const square = await horde.centreOf('Place on I15');
  await horde.tapAt(square);
  await horde.sees('Place Zombie 3 on I15');
  expect(await horde.centreOf('Place on I15')).toEqual(square);

  // The button that ends the turn does not take the place of one that is still unanswered.
  const letGo = await holdSending(horde.page);
  await horde.press('Place now');
  await horde.sees('Spawn 2 zombies');
  expect(await horde.button('Accept moves').count()).toBe(0);
  await letGo();
  await horde.sees('Spawn 1 zombie');
  const deafFor = await horde
    .button('Accept moves')
    .evaluate((button) => getComputedStyle(button).animationDuration);
  expect(deafFor).toBe('0.9s');

  // A zombie that has begun beside a human is named, and stays chosen.
  dice.push(1);
  await horde.press('Place');
  await horde.sees('Move the horde');
  await horde.press('Next');
  await horde.sees('A human is straight ahead. Tap it to bite.');
  await horde.press('Bite');
  await horde.sees('Zombie 1: 1 point');
  await horde.press('Next');
  await horde.sees('Zombie 1 is close to a human, and must go on first.');
  await horde.sees('Zombie 1: 1 point');
  await horde.picture('zombie plague phone horde');
});

browserTest('a guest who is given the zombies is told so beside the ready button', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const { id } = await server.createTable({ game: 'zombie-plague' });
  const grace = await Visitor.seated(server.url, id, await server.sit(id, 'Grace'), PHONE);
  await grace.sees('You sat down last, so your side is Zombies.');
  await grace.picture('zombie plague phone lobby');
  await server.sit(id, 'Alan');
  await grace.page.getByText('You sat down last').waitFor({ state: 'hidden' });
});

browserTest('a window has its price, and a turned human its name to the last', async () => {
  const played = position({ h0: 'K6 north baseballBat', z1: 'L6 west' }).arrange(({ board }) => {
    board.zombies.z1.was = 'h1';
  });
  const ada = await (await tableAt(played, [6])).sit(0, PHONE);
  await ada.tapMap('Go to K4: 3 points');
  await ada.sees('1 step, 1 window for 2: 3 points.');
  await tapTwice(ada, 'Attack Undead Nurse at L6', 'Attack Undead Nurse');
  await ada.sees('Undead Nurse is killed.');
});

browserTest('a banner cuts no hole in the map', async () => {
  const table = await tableAt(position({ h0: 'H10 north', z1: 'B2 east' }));
  const horde = await table.sit(1, { ...PHONE, density: 1 });
  await horde.press('Menu', /bot/i);
  await horde.page.keyboard.press('Escape');
  await horde.sees('A bot is playing for you');
  await horde.button('Fit the map').waitFor();
  // The lawn, where a software compositor mirrors the banner. A clipped picture would not show it.
  const greenOfLawn = async () => {
    const picture = await horde.page.screenshot();
    return horde.page.evaluate(async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(
        await createImageBitmap(new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))])),
        -230,
        -530,
      );
      return context.getImageData(0, 0, 1, 1).data[1];
    }, picture.toString('latin1'));
  };
  await expect.poll(greenOfLawn, { timeout: 10_000 }).toBeGreaterThan(45);
});
