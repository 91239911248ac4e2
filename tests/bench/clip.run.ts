import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { range } from '#shared/lists.ts';
import { BUILT_CLIENT, browserTest, Visitor } from '#tests/support/browser.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';

const FRAMES = 44;
const STEP_MS = 450;

browserTest('the README’s clip: three bots, seen in the broadcast view', async () => {
  const wall = new ManualClock();
  const server = await startTestServer({ wall, seed: 'clip', clientDirectory: BUILT_CLIENT });
  const { id, watchId, token } = await server.createTable();
  const host = await server.connect(id, token);
  for (const type of ['addBot', 'addBot', 'start', 'standIn']) await host.ask(type);
  const pass = async () => {
    wall.advance(STEP_MS);
    await host.settle();
  };
  while (host.board.phase !== 'realTime') await pass();

  const viewer = await Visitor.arrive(`${server.url}/t/${watchId}/broadcast`, {
    width: 1200,
    height: 675,
    density: 0.7,
  });
  await viewer.page.locator('.map canvas').waitFor();
  const folder = tempFolder();
  const frames = range(FRAMES).map((frame) => join(folder, `${frame}.png`));
  for (const path of frames) {
    await pass();
    await pass();
    // The page reads the server's clock when it is told that it is in sight.
    await viewer.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await viewer.settle();
    await viewer.page.screenshot({ path });
  }
  execFileSync('convert', [
    '-delay',
    '28',
    ...frames,
    '+dither',
    '-colors',
    '96',
    '-fuzz',
    '3%',
    '-layers',
    'optimize',
    'docs/clip.gif',
  ]);
});
