import { expect, test } from 'vitest';
import { DEFAULT_RETENTION } from '#server/table/journal/retention.ts';
import { ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import {
  allRows,
  failed,
  runSql,
  seatTwo,
  startTwo,
  tallyServer,
} from '#tests/support/tally-table.ts';

const DAY_MS = 24 * 3_600_000;

async function oneOfEach() {
  const { server, wall } = await tallyServer();
  const ended = await startTwo(server);
  wall.advance(ROUND_MS * ROUNDS);
  await ended.host.until(() => ended.host.table.status === 'ended');
  const tables = { lobby: await seatTwo(server), unfinished: await startTwo(server), ended };
  await tables.lobby.host.say('Hello');
  await server.close();
  return { server, wall, tables };
}

/** A server sweeps as it starts. */
async function keptAfter({ server, wall, tables }, days, retention) {
  wall.advance(days * DAY_MS);
  let swept: (value?: unknown) => void;
  const done = new Promise((resolve) => {
    swept = resolve;
  });
  const wrapStore = (store) => ({
    ...store,
    async inventory(...page) {
      const inventory = await store.inventory(...page);
      if (inventory.length === 0) swept();
      return inventory;
    },
  });
  const running = await server.restart({ retention, wrapStore });
  await done;
  await running.close();
  return Object.keys(tables).filter((kind) => allRows(server, tables[kind].id).flat().length > 0);
}

test('by default only a lobby is deleted, a week after its last input, and a game resumes years later', async () => {
  const saved = await oneOfEach();
  expect(await keptAfter(saved, 6, DEFAULT_RETENTION)).toEqual(['lobby', 'unfinished', 'ended']);
  expect(await keptAfter(saved, 1, DEFAULT_RETENTION)).toEqual(['unfinished', 'ended']);
  expect(await keptAfter(saved, 1000, DEFAULT_RETENTION)).toEqual(['unfinished', 'ended']);
  const server = await saved.server.restart();
  const { id, token } = saved.tables.unfinished;
  expect((await server.connect(id, token)).table.status).toBe('paused');
  expect(await server.get(`/api/tables/${saved.tables.lobby.id}`)).toMatchObject(
    failed(404, 'unknownTable'),
  );
});

test('each kind can be given a time of its own', async () => {
  const saved = await oneOfEach();
  expect(await keptAfter(saved, 31, { unfinished: 90, ended: 30 })).toEqual([
    'lobby',
    'unfinished',
  ]);
  expect(await keptAfter(saved, 60, { unfinished: 90, ended: 30 })).toEqual(['lobby']);
});

test('a damaged save is never deleted', async () => {
  const saved = await oneOfEach();
  runSql(
    saved.server,
    `update snapshots set state = '{' where table_id = '${saved.tables.lobby.id}'`,
  );
  expect(await keptAfter(saved, 30, { lobby: 1, ended: 1 })).toEqual(['lobby', 'unfinished']);
});

test('a running server sweeps too, but spares a lobby that people are sitting in', async () => {
  const { server, wall } = await tallyServer({ retention: DEFAULT_RETENTION });
  const [occupied, empty] = [await seatTwo(server), await server.createTable({ game: 'tally' })];
  await expect
    .poll(async () => {
      wall.advance(8 * DAY_MS);
      return (await server.get(`/api/tables/${empty.id}`)).status;
    })
    .toBe(404);
  expect((await server.get(`/api/tables/${occupied.id}`)).status).toBe(200);
});
