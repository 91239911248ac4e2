import { applyPatches } from 'immer';
import { expect, test } from 'vitest';
import { handoversOf, movesOf } from '#client/shell/replay/handovers.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import { hashToken } from '#server/table/ids.ts';
import { readReplay } from '#shared/table/replay-reader.ts';
import { add, ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import { failed, tallyGame, tallyLobby } from '#tests/support/tally-table.ts';

test('a replay is refused until the game ends, and then leads to its last board', async () => {
  const { server, wall, id, watchId, host } = await tallyGame();
  await host.play(add(4), 'round 1');
  expect(await server.get(`/api/tables/${id}/replay`)).toMatchObject(failed(409, 'notEnded'));

  wall.advance(ROUNDS * ROUND_MS);
  await host.until(() => host.table.status === 'ended');
  const { status, body } = await server.get(`/api/tables/${watchId}/replay`);
  const last = body.steps.reduce((state, { patches }) => applyPatches(state, patches), {});
  expect(status).toBe(200);
  expect(last.game.board).toEqual(host.board);
  expect(body.steps.flatMap(({ facts }) => facts.map(({ fact }) => fact))).toEqual(host.facts);
});

test('nothing that a spectator can get holds the invitation, a token or the seed', async () => {
  const { server, wall, id, watchId, token, host } = await tallyGame({ seed: 'secret' });
  const reservation = await server.post(`/api/tables/${watchId}/connections`, {});
  const spectator = await server.connect(watchId);
  await host.play(add(4), 'round 1');
  wall.advance(ROUNDS * ROUND_MS);
  await spectator.until(() => spectator.table.status === 'ended');

  const pages = [`/api/tables/${watchId}`, `/api/tables/${watchId}/replay`, '/metrics'];
  const seen = JSON.stringify([
    reservation.body,
    spectator.room.roomId,
    spectator.room.state,
    spectator.messages,
    await Promise.all(pages.map(async (path) => (await server.get(path)).body)),
  ]);
  expect(seen).toContain(watchId);
  for (const secret of [id, token, hashToken(token), seedFrom('secret').toString('hex')]) {
    expect(seen).not.toContain(secret);
  }
});

test('a replay that many ask for at once is read from the store once', async () => {
  let reads = 0;
  const wrapStore = (store) => ({
    ...store,
    entriesAfter(...details) {
      if (details[1] === 0) reads += 1;
      return store.entriesAfter(...details);
    },
  });
  const { server, wall, watchId, host } = await tallyGame({ wrapStore });
  wall.advance(ROUNDS * ROUND_MS);
  await host.until(() => host.table.status === 'ended');
  reads = 0;
  const answers = await Promise.all(
    [1, 2, 3].map(() => server.get(`/api/tables/${watchId}/replay`)),
  );
  expect([reads, ...answers.map(({ body }) => body.game)]).toEqual([1, 'tally', 'tally', 'tally']);
});

test('a replay credits each move to whoever made it', async () => {
  const { server, wall, id, host, guest } = await tallyLobby();
  for (const type of ['addBot', 'start']) await host.ask(type);
  await host.play(add(4), 'round 1');
  await guest.play(add(4), 'round 1');
  wall.advance(ROUND_MS);
  await host.until(() => host.board.round === 2);
  await host.ask('standIn');
  wall.advance(1000);
  await host.until(() => host.board.added.length === 2);
  wall.advance(ROUNDS * ROUND_MS);
  await host.until(() => host.table.status === 'ended');

  const replay = readReplay(JSON.stringify((await server.get(`/api/tables/${id}/replay`)).body));
  expect(replay.seats.map(({ bot }) => bot)).toEqual([false, false, true]);
  expect([0, 1].map((seat) => movesOf(replay, seat))).toEqual([
    { own: 1, byBot: 1 },
    { own: 1, byBot: 0 },
  ]);
  const position = replay.steps.findLastIndex(({ by }) => by?.seat === 0);
  expect(handoversOf(replay)).toEqual([{ position, seat: 0, bot: true }]);
});
