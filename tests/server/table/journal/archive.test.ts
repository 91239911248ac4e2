import { expect, test } from 'vitest';
import { onBothStores } from '#tests/support/both-stores.ts';
import { add, turnTally } from '#tests/support/tally.ts';
import {
  allRows,
  failed,
  inDatabase,
  OK,
  refused,
  runSql,
  startTwo,
  tallyServer,
} from '#tests/support/tally-table.ts';

const HOUR_MS = 3_600_000;

/** A finished game, and a way to restart its server and wait until the sweep has dealt with it. */
async function finished(start = tallyServer) {
  const archived = [];
  const wrapStore = (store) => ({
    ...store,
    archive: (...terms) => store.archive(...terms).finally(() => archived.push(terms[0])),
  });
  const { server, wall } = await start({ games: [turnTally], wrapStore });
  const table = await startTwo(server);
  await table.host.play({ type: 'note', text: 'Tabs\tand\nlines, é' }, 'round 1');
  await table.host.play(add(1), 'round 1');
  await table.host.play(add(1), 'round 1', 'refused');
  await table.guest.play(add(2), 'round 1', 'last');
  const isArchived = () => expect.poll(() => archived, { timeout: 30_000 }).toContain(table.id);
  return {
    ...table,
    server,
    wall,
    isArchived,
    async swept() {
      await server.close();
      wall.advance(HOUR_MS);
      const again = await server.restart();
      await isArchived();
      return again;
    },
  };
}

onBothStores((test, start) => {
  test('an archived game opens, replays, answers repeats and goes on to a rematch as before', async () => {
    const { server, id, token, guestToken, guest, swept } = await finished(start);
    const [replay, board] = [(await server.get(`/api/tables/${id}/replay`)).body, guest.board];
    const again = await swept();
    expect((await again.get(`/api/tables/${id}/replay`)).body).toEqual(replay);
    const [host, back] = [await again.connect(id, token), await again.connect(id, guestToken)];
    expect([back.board, back.received('log')]).toEqual([board, [[{ added: 1 }, { added: 2 }]]]);
    expect(await back.play(add(2), 'round 1', 'last')).toEqual(OK);
    expect(await host.play(add(1), 'round 1', 'refused')).toEqual(refused('twice'));

    expect(await host.ask('rematch')).toEqual(OK);
    expect((await (await again.restart()).connect(id, token)).seat.rematch).toBe(host.seat.rematch);
  });
});

test('a finished game is archived as it leaves memory', async () => {
  const { server, wall, id, host, guest, isArchived } = await finished();
  await guest.drop(host);
  await host.room.leave();
  await expect
    .poll(async () => (await server.get('/metrics')).body, { timeout: 30_000 })
    .toMatch(/^virus_lab_connections 0$/m);
  wall.advance(60_000);
  await isArchived();
  expect(allRows(server, id).slice(1)).toEqual([[], []]);
});

test('a damaged save is left as it is', async () => {
  const { server, id, swept } = await finished();
  await server.close();
  runSql(server, "update journal set patches = patches || ' ' where sequence = 3");
  const rows = allRows(server, id);
  const again = await swept();
  expect([allRows(again, id), again.logged]).toEqual([rows, []]);
});

test('a damaged archive is reported, and never played', async () => {
  const { id, token, swept } = await finished();
  const again = await swept();
  inDatabase(again.dataDirectory, (all) => {
    const entries = all.prepare('select entries from archives').pluck().get();
    entries[entries.length >> 1] ^= 1;
    all.prepare('update archives set entries = ?').run(entries);
  });
  expect(await again.post(`/api/tables/${id}/connections`, { token })).toMatchObject(
    failed(409, 'damagedSave'),
  );
  expect(await again.get(`/api/tables/${id}/replay`)).toMatchObject(failed(409, 'damagedSave'));
});
