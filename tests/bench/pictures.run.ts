import { sitDownAt } from '#tests/browser/position.ts';
import { browserTest, DESKTOP, PHONE } from '#tests/support/browser.ts';
import { showcase } from '#tests/support/virus/showcase.ts';

const JPEG = { type: 'jpeg', quality: 88, animations: 'disabled' } as const;

browserTest('the README’s pictures, and the front page’s', async () => {
  const { player } = await sitDownAt(showcase(), { viewport: { ...DESKTOP, density: 1 } });
  await player.tapMap('Explore east');
  await player.page.mouse.move(0, 0);
  await player.settle();
  await player.page.screenshot({ ...JPEG, path: 'docs/table.jpg' });

  await player.page.keyboard.press('Escape');
  await player.page.evaluate(() => {
    document.body.style.background = '#070b0f';
    for (const overlay of document.querySelectorAll<HTMLElement>(
      '.map-window, .desk, .briefing, .top-bar',
    ))
      overlay.style.visibility = 'hidden';
  });
  await player.settle();
  const clip = { x: 200, y: 100, width: 1000, height: 620 };
  await player.page.screenshot({ ...JPEG, quality: 72, clip, path: 'client/app/styles/lab.jpg' });
});

browserTest('a throw on a phone', async () => {
  const { player } = await sitDownAt(showcase({ '1,2': 'zombie dog blooder' }), {
    viewport: { ...PHONE, density: 2 },
    misses: 1,
  });
  await player.tapMap('Move west');
  await player.press('More: cubes to throw', 'Throw');
  await player.sees('Split by hand');
  await player.page.locator('.sum').tap();
  await player.settle();
  await player.page.screenshot({ ...JPEG, path: 'docs/phone.jpg' });
});
