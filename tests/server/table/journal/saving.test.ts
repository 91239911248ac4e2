import { expect, test } from 'vitest';
import { add, ROUND_MS, tallyWithClock } from '#tests/support/tally.ts';
import {
  inDatabase,
  OK,
  refused,
  savedInputs,
  tallyGame,
  unreliableStore,
} from '#tests/support/tally-table.ts';

const LONGER_THAN_A_RETRY_MS = 2500;

test('a command is published only once it is in SQLite', async () => {
  const store = unreliableStore();
  const { server, host, guest } = await tallyGame(store);
  const reached = new Promise((reach) => {
    store.beforeAppend = () => new Promise(reach);
  });
  const answer = host.play(add(3), 'round 1');
  const release = await reached;
  await guest.clock();
  expect([guest.board.total, guest.facts]).toEqual([0, []]);

  release();
  await guest.until(() => guest.board.total === 3);
  expect(savedInputs(server).at(-1)).toMatchObject({ seat: 0, command: add(3) });
  expect(await answer).toEqual(OK);
});

test('a command that SQLite will not take changes nothing, and can be sent again', async () => {
  const { server, host } = await tallyGame();
  const run = (sql) => inDatabase(server.dataDirectory, (database) => database.exec(sql));
  run("create trigger jam before insert on journal begin select raise(fail, 'jammed'); end");
  expect(await host.play(add(3), 'round 1', 'same')).toEqual(refused('storeDown'));
  expect(await host.ask('pause')).toEqual(refused('storeDown'));
  expect([host.table.status, host.board.total, host.facts]).toEqual(['playing', 0, []]);

  run('drop trigger jam');
  expect(await host.play(add(3), 'round 1', 'same')).toEqual(OK);
  expect(host.board.total).toBe(3);
});

test('a deadline that could not be saved is tried again, after a wait', async () => {
  const store = unreliableStore();
  const { wall, host } = await tallyGame(store);
  store.down = true;
  wall.advance(ROUND_MS);
  await host.clock();
  await host.clock();
  expect([store.failures, host.board.round]).toEqual([1, 1]);

  store.down = false;
  wall.advance(LONGER_THAN_A_RETRY_MS);
  await host.until(() => host.board.round === 2);
});

test('a bot whose move could not be saved tries again, though another had nothing to do', async () => {
  const store = unreliableStore();
  const untimed = tallyWithClock({ nextDeadline: () => undefined });
  const { wall, host, guest } = await tallyGame({ ...store, games: [untimed] });
  await guest.play(add(1), 'round 1');
  await host.ask('standIn');
  await guest.ask('standIn');
  store.down = true;
  wall.advance(LONGER_THAN_A_RETRY_MS);
  await host.clock();
  expect(store.failures).toBe(1);

  store.down = false;
  await expect
    .poll(async () => {
      wall.advance(LONGER_THAN_A_RETRY_MS);
      await host.clock();
      return host.board.added;
    })
    .toEqual([1, 0]);
});
