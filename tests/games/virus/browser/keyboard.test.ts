import { expect } from 'vitest';
import { COUNTDOWN_MS } from '#shared/games/virus/limits.ts';
import { browserTest } from '#tests/support/browser.ts';
import { position, scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

/** Presses a button's key once it is there, and has stopped ignoring input for being new. */
function typist(player) {
  return async (key, button?) => {
    if (button) {
      await player.button(button).and(player.page.locator(':not([aria-disabled=true])')).waitFor();
      await expect
        .poll(() => player.button(button).evaluate((one) => getComputedStyle(one).pointerEvents), {
          timeout: 30_000,
        })
        .toBe('auto');
    }
    await player.page.waitForFunction(
      () => !document.getAnimations().some(({ id }) => id === 'slip'),
    );
    await player.page.keyboard.press(key);
  };
}

browserTest('a whole turn can be played by keyboard alone', async () => {
  const display = ['red tee', 'blue bend', 'green cross'];
  const { player, shows, wall } = await sitDownAt(
    position(
      `
                 |
      [start A]-[red]-[red 2dog]`,
      { A: { display, cube: 12, door: 1 } },
    ),
  );
  const type = typist(player);
  await type('Enter', 'Ready');
  await player.page.locator('.countdown').waitFor();
  wall.advance(COUNTDOWN_MS);
  await player.button('Move east').waitFor();

  await type('ArrowRight');
  await type('s', /^Search/);
  await type('d', /^Door/);
  await type('ArrowLeft');
  await shows({ rooms: { '1,0': { searchedBy: 0 } }, edges: { '0.5,0': { kind: 'door' } } });
  await type('ArrowRight');
  await type(']', 'More: bullets to throw');
  await type('Enter', 'Throw');
  await type('1', /^Kill 2 dogs/);
  await shows({ heroes: [{ cell: '2,0', stock: { bullet: 5 } }], pool: { dog: 10 } });
  await player.button('Move west').waitFor();
  await type('ArrowLeft');
  await type('ArrowUp');
  await player.sees('Pick a room');
  await type('2');
  await player.sees('Which way?');
  await expect
    .poll(() =>
      player.page.locator('.way-choices').evaluate((one) => getComputedStyle(one).pointerEvents),
    )
    .toBe('auto');
  await type('2');
  await shows({ heroes: [{ cell: '1,1' }], rooms: { '1,1': { colour: 'blue', openings: 12 } } });

  await type('e', 'Done');
  await player.sees('creatures owed');
  await type('n', 'Accept the rest');
  await type('Enter', 'Buy');
  await type('Enter', 'Keep them');
  await type('Enter', 'Keep it');
  await shows({ turn: 2, phase: 'ready' });
  expect(player.taps).toBe(0);
});

browserTest('the cursor reaches any room, and a screen reader is told what is there', async () => {
  const { player, shows } = await sitDownAt(scenario('[start A]-[red]-[blue ammo]D[green zombie]'));
  const type = typist(player);
  const report = player.page.getByRole('region', { name: 'Where you are' });
  await report.getByText('East: the red room 1 east.').waitFor();
  await report.getByText('North: wall.').waitFor();
  await type('Shift+ArrowRight');
  await type('Shift+ArrowRight');
  await report.getByText('To the east: a closed door').waitFor();
  await report.getByText('East: the green room 3 east, with a zombie.').waitFor();
  await type('Enter');
  await player.centreOf('Walk there for 2 cubes');
  await type('Enter');
  await shows({ heroes: [{ cell: '2,0' }] });
  await type('a', /^Activate/);
  await player.page.getByRole('log').getByText('Ada activated the Ammo room.').waitFor();
});

browserTest(
  'the keys are listed, the rules are searched in the game, and typing plays nothing',
  async () => {
    const { player, board } = await sitDownAt(scenario('[start]-[red A]'));
    await typist(player)('?', 'Keys');
    const listed = (
      await player.page.getByRole('dialog', { name: 'Keys' }).locator('kbd').allTextContents()
    ).join(' ');
    const used = await player.page
      .locator('[aria-keyshortcuts]')
      .evaluateAll((all) => all.map((one) => one.ariaKeyShortcuts));
    expect(used.filter((key) => !/\d/.test(key) && !listed.split(' ').includes(key))).toEqual([]);
    await player.picture('keys');
    await player.page.keyboard.press('Escape');

    await player.press('Menu');
    await player.button('Rules').waitFor();
    await player.page.keyboard.press('Escape');
    await player.button('Rules').waitFor({ state: 'hidden' });

    await player.press('Menu', 'Rules');
    await player.page.getByLabel('Search the rules').pressSequentially('SEARCH cubes');
    await player.sees(/^\d+ passages?$/);
    expect(await player.page.locator('.manual article > *').first().textContent()).toMatch(
      /^V-\d+/,
    );
    expect(await player.page.locator('.manual').getByText('V-77').count()).toBe(0);
    await player.picture('rules-search');
    expect(board().heroes[0].stock.cube).toBe(10);
  },
);
