import { once } from 'node:events';
import { connect } from 'node:net';
import { Protocol } from '@colyseus/core';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { MOST_NESTING } from '#shared/table/nesting.ts';
import { nested } from '#tests/server/fuzz/junk.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { rawRequest, UPGRADE } from '#tests/support/raw-http.ts';
import { add } from '#tests/support/tally.ts';
import { OK, refused, startTwo, tallyGame } from '#tests/support/tally-table.ts';

/** A game to misbehave at, and a check that another on the same server has noticed nothing. */
async function twoGames(setup = {}) {
  const table = await tallyGame(setup);
  const { host } = await startTwo(table.server);
  await host.settle();
  const { news } = host;
  const otherPlaysOn = async () => {
    await host.settle();
    expect([host.news, table.server.logged]).toEqual([news, []]);
    expect(await host.play(add(1), 'round 1')).toEqual(OK);
  };
  return { ...table, otherPlaysOn };
}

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

test('a client that never says that it has joined is dropped once the limit is held for it', async () => {
  const { server, watchId, host, otherPlaysOn } = await twoGames();
  const { body } = await server.post(`/api/tables/${watchId}/connections`, {});
  const path = `${body.processId}/${body.roomId}?sessionId=${body.sessionId}`;
  const closed = once(new WebSocket(`${server.url}/${path}`), 'close');
  await host.until(() => host.table.watching === 1);

  // What is held for it are messages, not patches: it would get the whole board on joining.
  const text = `e${'\u0301'.repeat(18)}`.repeat(300);
  const enough = Math.ceil(LIMITS.backlogBytes / Buffer.byteLength(text.normalize()));
  for (const _ of range(enough - 5)) expect(await host.say(text)).toEqual(OK);
  expect(host.table.watching).toBe(1);
  for (const _ of range(5)) await host.say(text);
  await closed;
  await host.until(() => host.table.watching === 0);
  await otherPlaysOn();
});

test('no socket opens without a session, or at an address that is not a path', async () => {
  const { server, host, otherPlaysOn } = await twoGames();
  for (const target of ['/', '/?sessionId=', `/any/${host.room.roomId}`, '*[?sessionId=any']) {
    const { status } = await rawRequest(server.port, { method: 'GET', target, headers: UPGRADE });
    expect(status, target).toBe(404);
  }
  await otherPlaysOn();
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
