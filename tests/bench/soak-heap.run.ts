import { once } from 'node:events';
import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { OK } from '#tests/support/tally-table.ts';

const GAMES_AT_ONCE = 4;
const probe = new URL('heap-probe.js', import.meta.url).href;
const { serve } = bundledCommand(['--expose-gc', '--import', probe]);

async function playSolo(api) {
  const { id, token } = await api.createTable({ botPace: 'instant' });
  const host = await api.connect(id, token);
  for (const type of ['standIn', 'start']) expect(await host.ask(type)).toEqual(OK);
  await host.until(() => host.room.state.table.status === 'ended');
  await host.room.leave();
}

test('the heap after 1,000 games is within 20% of that after 100', {
  timeout: 3_600_000,
}, async () => {
  const { api, child, stop, log } = await serve(['--rate-limit', 'off']);
  let begun = 0;
  const megabytesAfter = async (games: number) => {
    const playOn = async () => {
      while (begun < games) {
        begun += 1;
        await playSolo(api);
      }
    };
    await Promise.all(range(GAMES_AT_ONCE).map(playOn));
    const metrics = async () => (await api.get('/metrics')).body;
    await expect
      .poll(metrics, { interval: 1000, timeout: 120_000 })
      .toMatch(/^virus_lab_tables 0$/m);
    child.kill('SIGUSR2');
    const megabytes = Number(String((await once(child.stdout, 'data'))[0])) / 2 ** 20;
    console.log(`Heap after ${games} games: ${megabytes.toFixed(1)} MB`);
    return megabytes;
  };

  const early = await megabytesAfter(100);
  expect(await megabytesAfter(1000)).toBeLessThan(early * 1.2);
  expect(await stop('SIGTERM')).toBe(0);
  const lines = (await log).trim().split('\n');
  expect(lines.filter((line) => !line.startsWith('{"level":30,'))).toEqual([]);
});
