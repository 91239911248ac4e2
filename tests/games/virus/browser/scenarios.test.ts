import { expect } from 'vitest';
import { range } from '#shared/lists.ts';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { holdAnimations } from '#tests/support/probes.ts';
import { A, B, scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

const wayOpen = { wayOpen: true };
const colourOf = (player, name) => player.button(name).getAttribute('class');

browserTest(
  'VV-14 Reboot is won by doing what the screen says, and a key cannot lose it',
  async () => {
    const map = '[computer]-[red dog]-[start A]-[blue antidote]';
    const game = scenario(map, {
      reboot: true,
      board: wayOpen,
      A: { book: 1, explosive: 1, cube: 14 },
    });
    const { player, shows } = await sitDownAt(game, { viewport: PHONE });
    await player.tapMap('Move east');
    await player.sees('Press Antidote');
    await player.press(/^Antidote/);
    await player.sees(/does not win yet.*It takes a book and an explosive/);
    await player.picture('reboot advice');
    await player.tapMap('Move west');
    await player.press(/^Leave/);
    await player.sees('If you leave now, the game is lost.');
    expect(await player.button('Leave for good').getAttribute('aria-keyshortcuts')).toBeNull();
    await player.press('Cancel');
    await player.tapMap('Move west');
    await player.press('Your last book is kept for the Computer');
    await player.sees('The Computer needs it.');
    await player.picture('reboot kept');
    await player.press('Throw', /^Kill a dog/);
    await shows({ heroes: [{ stock: { book: 1, explosive: 1 } }] });
    await player.tapMap('Move west');
    await player.sees('Press Shut down');
    await player.press(/^Shut down/);
    await player.sees('Get back to Start and leave!');
    for (const _ of range(2)) await player.tapMap('Move east');
    await player.press(/^Leave/, 'Leave for good');
    await player.sees('Victory');
  },
);

browserTest('VV-15 the Child is fetched and led out, as the screen says', async () => {
  const board = { ...wayOpen, antidote: { carrier: A } };
  const { player } = await sitDownAt(
    scenario('[start A]-[red]-[scenario child]', { saveTheChild: true, board }),
  );
  await player.sees(/does not win yet. Save the Child: Reach it/);
  for (const _ of range(2)) await player.tapMap('Move east');
  await player.sees('Get back to Start and leave!');
  for (const _ of range(2)) await player.tapMap('Move west');
  await player.press(/^Leave/);
  expect(await colourOf(player, 'Leave for good')).toContain('primary');
  await player.press('Leave for good');
  await player.sees('Victory');
});

browserTest(
  'VV-17 the Captive leaves empty-handed, as the screen says, and the team wins',
  async () => {
    const board = { ...wayOpen, captive: A, antidote: { carrier: B } };
    const { player, mate } = await sitDownAt(
      scenario('[start B]-[scenario A]', { captive: true, board }),
    );
    await player.sees('that saves the Captive');
    await player.tapMap('Move west');
    await player.press(/^Leave/);
    expect(await colourOf(player, 'Leave for good')).toContain('primary');
    await player.press('Leave for good');
    await player.sees('You still win if the antidote gets out.');
    await mate({ type: 'leave' });
    await player.sees('Victory');
  },
);

browserTest(
  'an outcome that kills the hero takes a second press, which a doubled key is not',
  async () => {
    const game = scenario('[start]-[red A 3tricker 2zombie]').arrange(({ board }) => {
      board.heroes[A].hitPoints = 1;
    });
    const { player, board } = await sitDownAt(game);
    await player.press('More: cubes to throw', 'Fewer: bullets to throw', 'Throw');
    await player.button(/fatal$/).click({ trial: true });
    const key = await player.button(/fatal$/).getAttribute('aria-keyshortcuts');
    const letGo = await holdAnimations(player.page);
    for (const _ of range(2)) await player.page.keyboard.press(key);
    await letGo();
    await player.sees('This kills Ada. Press again.');
    expect(board().heroes[A].status).toBe('inside');
    expect(await player.page.locator('.outcome .tally').first().textContent()).toBe('0 wounds');
  },
);
