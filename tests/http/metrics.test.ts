import { expect, test } from 'vitest';
import { add } from '#tests/support/tally.ts';
import { OK, tallyGame } from '#tests/support/tally-table.ts';

async function readings(server) {
  const { body } = await server.get('/metrics');
  const lines = [...body.matchAll(/^virus_lab_(\S+) (\S+)$/gm)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
}

test('/metrics counts connections, commands, refusals and commits', async () => {
  const { server, host, guest } = await tallyGame();
  const before = await readings(server);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  await guest.play(add(1), 'round 9');
  expect(await readings(server)).toMatchObject({
    tables: 1,
    connections: 2,
    commands_total: 2,
    'refusals_total{code="stale"}': 1,
    // A refused command is journalled too.
    commit_seconds_count: before.commit_seconds_count + 2,
    event_loop_lag_seconds: expect.any(Number),
  });
});
