import { CloseCode, matchMaker } from '@colyseus/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DISMISSALS } from '#shared/table/protocol.ts';
import { add } from '#tests/support/tally.ts';
import { failed, OK, ofSeats, tallyGame } from '#tests/support/tally-table.ts';

const connected = (player) => ofSeats(player, 'connected');

test('a reload keeps the seat, with its view and the log, and closes the old socket', async () => {
  const { server, id, guestToken, host, guest } = await tallyGame();
  await guest.play(add(2), 'round 1');
  const reloaded = await server.connect(id, guestToken);

  expect(await guest.closed).toBe(DISMISSALS.openedElsewhere);
  expect(reloaded.seat).toEqual(guest.seat);
  expect(reloaded.received('log')).toEqual([[{ added: 2 }]]);
  expect(await reloaded.play({ type: 'roll' }, 'round 1')).toEqual(OK);
  await host.clock();
  expect(connected(host)).toEqual([true, true]);
});

test('spectators do not close each other', async () => {
  const { server, watchId } = await tallyGame();
  const first = await server.connect(watchId);
  await server.connect(watchId);
  expect(await first.clock()).toEqual({ time: 0, running: true });
});

// The reconnection of Colyseus reads a global WebSocket, which Node 20 does not have.
test('a dropped player comes back by their token where there is no global WebSocket', async () => {
  vi.stubGlobal('WebSocket', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const { server, id, guestToken, host, guest } = await tallyGame();
  guest.room.connection.close();
  await host.until(() => !connected(host)[1]);

  const back = await server.connect(id, guestToken);
  expect(await host.ask('resume')).toEqual(OK);
  expect(await back.play(add(1), 'round 1')).toEqual(OK);
  await host.until(() => connected(host)[1]);
  expect(server.logged).toEqual([]);
});

test('a server that stops says so, and does not wait for an unused reservation', async () => {
  const { server, id, host } = await tallyGame();
  // With its timers frozen the reservation never lapses, so a server that waited would hang.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await server.post(`/api/tables/${id}/connections`, {});
  vi.useRealTimers();
  await server.close();
  expect(await host.closed).toBe(CloseCode.SERVER_SHUTDOWN);
});

test('asking whether a table has moved reserves nothing while it has not', async () => {
  const { server, id, token, host } = await tallyGame();
  const ask = (body) => server.post(`/api/tables/${id}/connections`, body);
  for (const who of [{ token }, {}])
    expect(await ask({ ...who, unlessIn: host.room.roomId })).toMatchObject(failed(409, 'unmoved'));
  expect(matchMaker.getLocalRoomById(host.room.roomId)._listing.clients).toBe(2);
  expect((await ask({ token, unlessIn: 'another' })).body.roomId).toBe(host.room.roomId);
});
