import { once } from 'node:events';
import { connect } from 'node:net';
import { Protocol } from '@colyseus/core';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { MOST_NESTING } from '#shared/table/nesting.ts';
import { nested } from '#tests/server/fuzz/junk.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { rawRequest } from '#tests/support/raw-http.ts';
import { OK, refused } from '#tests/support/tally-table.ts';
import { twoGames } from './two-games.ts';

test('a message may be nested as deep as the limit and no deeper', async () => {
  const { host, otherPlaysOn } = await twoGames();
  const pause = (depth) => host.ask('pause', { more: nested(depth - 1) });
  expect(await pause(MOST_NESTING + 1)).toEqual(refused('tooDeep'));
  expect(await pause(MOST_NESTING)).toEqual(OK);
  await otherPlaysOn();
});

test.for([
  ['messages', (socket) => socket.send(Uint8Array.of(Protocol.PING))],
  ['frames that are ignored', (socket) => socket.send('junk')],
  ['control frames', (socket) => socket.pong()],
])('a flood of %s closes its connection, and the seat can come back', async ([_, send]) => {
  const { server, id, guestToken, guest, otherPlaysOn } = await twoGames({ rateLimit: true });
  const flood = (frames) => {
    for (const _ of range(frames)) send(guest.room.connection.transport.ws);
  };
  flood(LIMITS.perConnection.frames.burst - 100);
  await guest.clock();
  flood(100);
  expect(await guest.closed).toBe(1008);
  await otherPlaysOn();
  expect((await server.connect(id, guestToken)).seat.seat).toBe(1);
});

test('a request that never finishes arriving is given up, and open games are not', async () => {
  lowerLimit(LIMITS, 'requestMs', 1500);
  const { server, otherPlaysOn } = await twoGames();
  const headers = { 'content-type': 'application/json', 'content-length': '100' };
  const slow = await rawRequest(server.port, { method: 'POST', target: '/api/tables', headers });
  expect(slow.status).toBe(408);
  await otherPlaysOn();
});

test('past the limit on sockets a new one is closed, and the open ones go on', async () => {
  lowerLimit(LIMITS, 'sockets', 10);
  const { server, otherPlaysOn } = await twoGames();
  const idle = range(10).map(() => connect(server.port, '127.0.0.1').on('error', () => undefined));
  onTestFinished(() => idle.forEach((socket) => void socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket, 'connect')));
  expect((await rawRequest(server.port, { method: 'GET', target: '/healthz' })).status).toBe(0);
  await otherPlaysOn();
});
