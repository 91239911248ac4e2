import { expect, test } from 'vitest';
import { HOST_GRACE_MS } from '#server/table/seats/presence.ts';
import { DISMISSALS, tableRequest } from '#shared/table/protocol.ts';
import { add } from '#tests/support/tally.ts';
import {
  failed,
  OK,
  refused,
  savedInputs,
  tallyGame,
  tallyLobby,
} from '#tests/support/tally-table.ts';

const REQUEST_TYPES = [...tableRequest._zod.propValues.type];
const reserve = (server, code) => server.post(`/api/tables/${code}/connections`, {});

test('a spectator joins at any moment, takes no seat, and sees the game live', async () => {
  const { server, watchId, host } = await tallyLobby();
  const early = await server.connect(watchId);
  await host.ask('setAccess', { locked: true });
  await host.ask('start');
  await host.play(add(2), 'round 1');
  const late = await server.connect(watchId);
  await Promise.all([host.clock(), early.clock()]);

  expect([host.table.watching, host.table.seats.length]).toEqual([2, 2]);
  expect([early.board, late.board]).toEqual([host.board, host.board]);
  expect([early.facts, late.received('log')]).toEqual([[{ added: 2 }], [[{ added: 2 }]]]);
  expect([early.seat, late.seat]).toEqual([undefined, undefined]);
});

test('a spectator is refused every request, even holding the invitation', async () => {
  const { server, id } = await tallyGame();
  const spectator = await server.connect(id);
  const before = savedInputs(server);
  expect(REQUEST_TYPES).toContain('pause');
  for (const type of REQUEST_TYPES) {
    const details = { seat: 1, avatar: 2, options: {} };
    expect(await spectator.ask(type, details), type).toEqual(refused('notSeated'));
  }
  expect(await spectator.play(add(1), 'round 1')).toEqual(refused('notSeated'));
  expect(savedInputs(server)).toEqual(before);
});

test('a spectator’s going pauses nothing, and their staying makes no host', async () => {
  const { server, wall, watchId, host, guest } = await tallyGame();
  const [going, staying] = [await server.connect(watchId), await server.connect(watchId)];
  await host.until(() => host.table.watching === 2);
  await going.room.leave(false);
  await host.until(() => host.table.watching === 1);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);

  await guest.drop(host);
  await host.room.leave(false);
  await staying.until(() => staying.table.seats[0].dropped);
  wall.advance(HOST_GRACE_MS);
  await staying.clock();
  expect(staying.table).toMatchObject({ status: 'paused', host: 0 });
});

test('a cap sends the newest spectators away, and a place that is freed can be taken', async () => {
  const { server, id, watchId, guestToken, host } = await tallyGame();
  const [first, second] = [await server.connect(watchId), await server.connect(watchId)];
  await host.ask('setAccess', { spectatorLimit: 1 });
  expect([await second.closed, host.table.watching]).toEqual([DISMISSALS.noRoomToWatch, 1]);
  expect(await reserve(server, watchId)).toMatchObject(failed(409, 'crowded'));
  expect((await server.connect(id, guestToken)).seat.seat).toBe(1);

  await first.room.leave();
  await host.until(() => host.table.watching === 0);
  expect((await server.connect(watchId)).table.watching).toBe(1);
});

test('two who reserve the last place at once do not both get it', async () => {
  const { server, watchId, host } = await tallyGame();
  await host.ask('setAccess', { spectatorLimit: 1 });
  const reservations = [await reserve(server, watchId), await reserve(server, watchId)];
  const first = await server.enter(reservations[0].body);
  const second = await server.enter(reservations[1].body);
  expect([await second.closed, second.messages]).toEqual([DISMISSALS.noRoomToWatch, []]);
  await first.clock();
  expect(first.table.watching).toBe(1);
});

test('with spectators off nobody watches, by either code, until they are on again', async () => {
  const { server, id, watchId, host } = await tallyGame();
  const spectator = await server.connect(watchId);
  await host.ask('setAccess', { spectatorLimit: 0 });
  expect(await spectator.closed).toBe(DISMISSALS.noRoomToWatch);
  for (const code of [id, watchId]) {
    expect(await reserve(server, code)).toMatchObject(failed(403, 'noSpectators'));
  }
  await host.ask('setAccess', { spectatorLimit: 5 });
  expect((await server.connect(watchId)).board).toEqual(host.board);
});
