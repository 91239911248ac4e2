import { expect, test } from 'vitest';
import { startTestServer } from '#tests/support/server.ts';
import { ourTables } from '../../bench/clients/ours.ts';
import { recordVirus } from '../../bench/recording.ts';
import { replayedVirus, SEED } from '../../bench/replayed-game.ts';

test("the benchmark's recording replays to its end, with just the frames that it awaits", async () => {
  const recording = recordVirus(2);
  expect(
    recording.steps.filter(({ request }) => request.command.command?.type === 'acceptRest'),
  ).toEqual([]);
  const server = await startTestServer({ games: [replayedVirus], seed: `${SEED} 2` });
  const table = await ourTables(`127.0.0.1:${server.port}`, [recording])();
  await table.playTo(Number.POSITIVE_INFINITY);
  expect(table.position).toBe(recording.steps.length);
  const answer = await fetch(`http://127.0.0.1:${server.port}/api/tables/${table.id}`);
  expect(await answer.json()).toMatchObject({ status: 'ended' });
  await table.close();
});
