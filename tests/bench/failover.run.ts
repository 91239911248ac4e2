import { setTimeout } from 'node:timers/promises';
import { clustersOfThisFile } from '#tests/server/cluster/cluster.ts';
import { BUILT_CLIENT, browserTest, Visitor } from '#tests/support/browser.ts';

const startCluster = clustersOfThisFile(BUILT_CLIENT);

// A tab reads the clock every four seconds, so the signal is sent at several points between two readings.
for (const [signal, delay] of [
  ['SIGTERM', 0],
  ['SIGKILL', 0],
  ['SIGSTOP', 200],
  ['SIGSTOP', 1500],
  ['SIGSTOP', 3000],
])
  browserTest(`a tab is back at its game after ${signal}, sent after ${delay} ms`, async () => {
    const { site, nodes, nodeOf } = await startCluster();
    const { id, token } = await site.createTable({ game: 'after-the-virus' });
    await (await site.connect(id, token)).ask('start');
    const owner = nodes[await nodeOf(id)];
    const player = await Visitor.seated(site.url, id, token);
    await player.button('Menu').waitFor();
    await setTimeout(delay);

    const began = performance.now();
    owner.child.kill(signal);
    const socket = await player.page.waitForEvent('websocket', { timeout: 60_000 });
    await socket.waitForEvent('framereceived');
    await player.page.getByText('Connection lost').waitFor({ state: 'detached' });
    console.log(`${signal}: ${Math.round(performance.now() - began)} ms`);
  });
