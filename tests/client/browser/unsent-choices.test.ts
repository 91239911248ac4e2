import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { tableAt } from '#tests/games/zombie-plague/browser/table.ts';
import { position } from '#tests/games/zombie-plague/support/position.ts';
import { browserTest, type Visitor } from '#tests/support/browser.ts';
import { readRole } from './people.ts';

/** All that a player can read or press below the top bar, with each button's state. */
async function screenOf(player: Visitor) {
  await player.settle();
  const parts = await player.page.locator('.dock, .tray, .pad, .targets').all();
  const texts = await Promise.all(parts.map((part) => part.ariaSnapshot()));
  return texts.join('\n').replaceAll(' [disabled]', '');
}

/** Each list of presses must change the screen, and the change must still be there after a reload. */
async function expectToOutliveReload(player: Visitor, ...choices) {
  for (const presses of choices) {
    await player.page.locator('.dock, .pad').first().waitFor({ state: 'attached' });
    const untouched = await screenOf(player);
    for (const one of presses)
      await (Array.isArray(one) ? player.tapMap(one[0]) : player.press(one));
    const chosen = await screenOf(player);
    expect(chosen, String(presses)).not.toBe(untouched);
    await player.page.reload();
    await expect.poll(() => screenOf(player), { timeout: 30_000 }).toBe(chosen);
  }
}

// With no clock, a reload pauses nothing.
const untimed = (map, settings) => scenario(map, { noRealTime: true, ...settings });

browserTest(
  'a basket, its flips and its discards outlive a reload, and are bought as they were',
  async () => {
    const { player, shows } = await sitDownAt(untimed('[start A]').playTo('shop'));
    await player.button('Buy').waitFor();
    await expectToOutliveReload(player, [/^Discard/, /^Flip/, 'Empty', 'More: shield']);
    await player.press('Buy');
    await shows({ heroes: [{ stock: { shield: 1, bullet: 10 }, flipped: ['A0'] }] });
  },
);

browserTest(
  'a tool, a cell, a claim, a loadout, a payment and a split outlive a reload',
  async () => {
    const A = { flipped: 2, door: 1, hidden: [2] };
    const { player } = await sitDownAt(
      untimed('-[start A B]-[red 2zombie dog desu]', { spy: true, A }),
      { misses: 1 },
    );
    await readRole(player);
    await expectToOutliveReload(
      player,
      [/^Unflip/, 'blue cross'],
      ['Claim', 'Its openings'],
      [['Explore west']],
    );
    await player.tapMap('Move east');
    await player.button('Throw').waitFor();
    await expectToOutliveReload(player, ['More: cubes to throw', 'Fewer: bullets to throw']);
    await player.press('Throw');
    await player.button('Split by hand').waitFor();
    await player.page.locator('.display').getByRole('button').nth(3).click();
    await expectToOutliveReload(player, ['Split by hand', 'Dodge'], [/^Flee/]);
  },
);

browserTest('a plan, a trade and a walk of several turns outlive a reload', async () => {
  const table = await tableAt(position({ h0: 'H8 north pistol', h1: 'H7 east' }));
  const player = await table.sit(0);
  await player.button('Trade').waitFor();
  await expectToOutliveReload(player, ['Trade', 'Pistol'], [[/^Go to H9/], /^Face south/]);
});

browserTest('a plan to barricade is dropped once a team-mate has built it', async () => {
  const figures = { h0: 'E10 north', h1: 'H5 north' };
  const table = await tableAt(position(figures, { seats: 1, board: { omens: ['quietStreet'] } }));
  const player = await table.sit(0);
  await player.tapMap('Barricade the front door');
  await player.press('Set out now');
  await player.press('End turn');
  await player.sees('Nurse: 4 points');
  await player.press('Barricade', 'Right', 'Right', 'Forward', 'End turn');
  await player.sees('Officer: 4 points');
  expect(await player.page.getByText(/^Unbar/).count()).toBe(0);
});
