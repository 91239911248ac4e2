import { expect, test } from 'vitest';
import { hashToken } from '#server/table/ids.ts';
import { add } from '#tests/support/tally.ts';
import {
  failed,
  OK,
  runSql,
  savedInputs,
  seatTwo,
  startTwo,
  variedServer,
} from '#tests/support/tally-table.ts';

const DAY_MS = 86_400_000;
const UNTIMED = { options: { untimed: true } };

async function untimedGame() {
  const running = await variedServer();
  return { ...running, ...(await startTwo(running.server, UNTIMED)) };
}

const listing = (server, id, token) => server.post(`/api/tables/${id}/listing`, { token });
const isAwaited = async (...asked) => (await listing(...asked)).body.awaited === true;

test('a guest comes back days after a restart, and moves with no word from the host', async () => {
  const { server, wall, id, guestToken, host, guest } = await untimedGame();
  await host.play(add(1), 'round 1');
  await guest.drop(host);
  expect(host.table).toMatchObject({ status: 'playing', untimed: true });

  const restarted = await server.restart();
  wall.advance(3 * DAY_MS);
  expect((await restarted.get(`/api/tables/${id}`)).body.status).toBe('playing');
  const saved = savedInputs(restarted);
  const back = await restarted.connect(id, guestToken);
  expect(savedInputs(restarted)).toEqual(saved);
  expect((await back.clock()).running).toBe(true);
  expect(await back.play(add(2), 'round 1')).toEqual(OK);
  await back.until(() => back.board.round === 2);
});

test('a bot that had yet to move does so once the game is loaded', async () => {
  const { server, wall } = await variedServer();
  const { id, host } = await seatTwo(server, UNTIMED);
  for (const type of ['addBot', 'start']) await host.ask(type);
  const watcher = await (await server.restart()).connect(id);
  wall.advance(1000);
  await watcher.until(() => watcher.board.added.includes(2));
});

test('a pause that the host asked for outlasts a restart, and awaits nobody', async () => {
  const { server, id, token, host } = await untimedGame();
  await host.ask('pause');
  const back = await (await server.restart()).connect(id, token);
  expect([back.table.status, back.seat.awaited]).toEqual(['paused', undefined]);
});

test('a player is told while they are awaited, unless a bot stands in', async () => {
  const { host, guest } = await untimedGame();
  await host.play(add(1), 'round 1');
  expect([host.seat.awaited, guest.seat.awaited]).toEqual([undefined, true]);
  await guest.ask('standIn');
  expect(guest.seat.awaited).toBeUndefined();
});

test('a listing says whether a token is awaited, without loading the table', async () => {
  const { server, id, token, guestToken, host } = await untimedGame();
  expect(await isAwaited(server, id, token)).toBe(true);
  await host.play(add(1), 'round 1');
  const restarted = await server.restart();
  const tokens = [token, guestToken, 'wrong'];
  const answers = await Promise.all(tokens.map((one) => isAwaited(restarted, id, one)));
  expect(answers).toEqual([false, true, false]);
  expect((await restarted.get('/metrics')).body).toMatch(/^virus_lab_tables 0$/m);
  const { body } = await listing(restarted, id, guestToken);
  expect(JSON.stringify(body)).not.toContain(hashToken(guestToken));
  expect(await listing(restarted, id, 7)).toMatchObject(failed(400, 'badRequest'));
});

test('a timed game tells nobody that they are awaited', async () => {
  const { server } = await variedServer();
  const { id, token, host } = await startTwo(server);
  expect([host.seat.awaited, await isAwaited(server, id, token)]).toEqual([undefined, false]);
});

test('a row from before an option or the awaited list is read with today’s defaults', async () => {
  const { server, id, token } = await untimedGame();
  runSql(
    server,
    "update tables set summary = json_remove(summary, '$.awaited', '$.options.seats')",
  );
  expect(await listing(server, id, token)).toMatchObject({ status: 200, body: { seatLimit: 3 } });
});
