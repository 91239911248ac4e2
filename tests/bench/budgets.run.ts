import { cpus } from 'node:os';
import { expect } from 'vitest';
import { range } from '#shared/lists.ts';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { browserTest, DESKTOP } from '#tests/support/browser.ts';
import { MEASURED_GAMES, measureDownloads } from '#tests/support/downloads.ts';
import { countFrames, waitUntilStill } from '#tests/support/probes.ts';
import { lateGame } from './late-game.ts';

const [WARM_UP, PATCHES] = [40, 100];

function report(name: string, value: number, most: number): void {
  console.log(`${name}: ${Number(value.toFixed(1))} (at most ${most})`);
  expect.soft(value, name).toBeLessThanOrEqual(most);
}

/** Adds up the script that runs for socket messages, panels included, and for the next frame. */
function timeScript() {
  const spent = { applying: 0, drawing: 0 };
  Object.assign(window, { spent });
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(handler) {
      set.call(this, async (event) => {
        const start = performance.now();
        handler(event);
        // Preact renders in microtasks, which these come after.
        for (let turn = 0; turn < 8; turn++) await undefined;
        spent.applying += performance.now() - start;
      });
    },
  });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      spent.drawing = Math.max(spent.drawing, performance.now() - start);
    });
}

for (const game of MEASURED_GAMES) {
  browserTest(`downloads of ${game}`, async () => {
    const { frontPage, withTable, ownHost } = await measureDownloads(game);
    report('Front page, KB of gzipped script', frontPage.kilobytes, 100);
    report('Front page, copies of Pixi', Number(frontPage.hasPixi), 0);
    report(`Front page and ${game}, KB of gzipped script`, withTable.kilobytes, 450);
    report('Other hosts', withTable.hosts.filter((host) => host !== ownHost).length, 0);
  });
}

browserTest('a late-game board', async () => {
  const game = lateGame();
  // The walker is given more cubes than a hero owns, so that one clock holds every patch.
  game.arrange(({ board }) => Object.assign(board.heroes[1].stock, { cube: 255 }));
  const prepare = (page) => countFrames(page).then(() => page.addInitScript(timeScript));
  const { player, mate, board } = await sitDownAt(game, {
    prepare,
    viewport: { ...DESKTOP, density: 0.25 },
  });
  const { page } = player;
  await player.centreOf('Move east');
  console.log(
    `${cpus()[0].model}: ${Object.keys(board().rooms).length} rooms, ${Object.keys(board().creatures).length} creatures`,
  );

  const frames = await waitUntilStill(page);
  await page.waitForTimeout(5000);
  report(
    'Frames drawn by a still board in 5 s of the clock',
    (await waitUntilStill(page)) - frames,
    0,
  );

  const samples = [];
  for (const step of range(WARM_UP + PATCHES)) {
    await page.evaluate(() => Object.assign(window.spent, { applying: 0, drawing: 0 }));
    await mate({ type: 'move', to: step % 2 ? '-3,3' : '-2,3' });
    await waitUntilStill(page);
    if (step >= WARM_UP) samples.push(await page.evaluate(() => window.spent));
  }
  const quantile = (part, share) =>
    samples.map((one) => one[part]).sort((one, other) => one - other)[
      Math.floor(samples.length * share)
    ];
  report('Applying a patch, median ms of script', quantile('applying', 0.5), 4);
  console.log(`Applying a patch, 95th percentile: ${quantile('applying', 0.95).toFixed(1)}`);
  console.log(
    `The frame that draws it, median ms of script: ${quantile('drawing', 0.5).toFixed(1)}`,
  );
});
