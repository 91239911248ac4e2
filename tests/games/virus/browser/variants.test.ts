import { expect } from 'vitest';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

browserTest('a hero can teleport, hide in smoke and shut the Computer down', async () => {
  const { player, shows } = await sitDownAt(
    scenario('[red teleport A]-[start] [blue teleport zombie]-[computer]', {
      teleport: true,
      smokeBombs: true,
      reboot: true,
      A: { smoke: 1, book: 1, explosive: 1 },
    }),
  );
  await player.tapMap('Teleport to the blue room 1 east');
  await shows({ heroes: [{ cell: '1,0', stock: { cube: 9 } }] });
  await player.button('Teleport to the red room 1 west: 2 wounds').waitFor();
  await player.press(/^Smoke/);
  await player.sees('In the smoke');
  await player.picture('smoke');
  await player.tapMap('Move east');
  await player.press(/^Shut down/);
  await shows({
    demands: { reboot: { state: 'met' } },
    heroes: [{ wounds: [], stock: { cube: 7, smoke: 0, book: 0, explosive: 0 } }],
  });
  await player.sees('Shut the Computer downDone');
  await player.picture('shut-down');
});

browserTest('on a phone with no clock, a hero can turn a card up, and use Resolution', async () => {
  const { player, shows, board } = await sitDownAt(
    scenario('[start A]-[red desu]', {
      noRealTime: true,
      resolution: true,
      A: { flipped: 2, heart: 1, resolution: 1 },
    }),
    // Both cubes, the four bullets and the heart miss.
    { viewport: PHONE, misses: 7 },
  );
  await player.press(/^Unflip/);
  await player.picture('turn-up');
  await player.press('Spend 3 cubes for 1 card');
  await shows({ heroes: [{ flipped: ['A7'], stock: { cube: 7 } }] });
  await player.button(/^Pass/).waitFor();

  await player.tapMap('Move east');
  await player.press('Throw 0 hearts too', 'Throw 0 Resolution tokens too', 'Throw');
  await player.button(/^Count the heart/).waitFor();
  await player.picture('resolution');
  await player.press(/^Count the heart/);
  await player.sees('hearts ×2');
  const [{ throws }] = Object.values(board().rounds);
  expect(throws[0].pieces.filter(({ mended }) => mended)).toMatchObject([{ kind: 'heart' }]);
  expect(await player.button(/^Count the/).count()).toBe(0);
});
