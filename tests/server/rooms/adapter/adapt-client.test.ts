import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { add } from '#tests/support/tally.ts';
import { OK, tallyGame } from '#tests/support/tally-table.ts';
import { twoGames } from '../two-games.ts';
import { serverSocketOf } from './inside.ts';

/** A guest who has stopped reading, and a host who sends them 50 KB at a time. */
async function stalled() {
  const { host, guest } = await tallyGame();
  const socket = guest.room.connection.transport.ws;
  socket.pause();
  const atServer = serverSocketOf(guest);
  const sent = [];
  const send = async () => {
    sent.push(String(1000 + sent.length));
    await host.play({ type: 'note', text: sent.at(-1).repeat(12_500) }, 'round 1');
  };
  return { host, guest, socket, atServer, sent, send };
}

test('patches that queue up behind a slow connection arrive as they were sent', async () => {
  const { guest, socket, atServer, sent, send } = await stalled();
  const seen = [];
  guest.room.onStateChange(({ board }) => seen.push(board.note.slice(0, 4)));
  // The system's own buffers fill first.
  while (atServer.bufferedAmount < LIMITS.backlogBytes / 2) await send();
  socket.resume();
  await guest.clock();
  expect(seen).toEqual(sent);
});

test('a client that has stopped reading is dropped, with no more than the limit held for it', async () => {
  const { host, atServer, sent, send } = await stalled();
  let most = 0;
  while (host.table.seats[1].connected && sent.length < 2000) {
    await send();
    most = Math.max(most, atServer.bufferedAmount);
  }
  expect(host.table.seats[1].connected).toBe(false);
  expect(most).toBeLessThan(LIMITS.backlogBytes + LIMITS.messageBytes);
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

test.for([
  ['of an unknown type', 'unknown', {}],
  ['that cannot be unpacked', 'command', new Map([[{}, 'a key that is an object']])],
])('a message %s does not disconnect its sender', async ([, type, payload]) => {
  const { host } = await tallyGame();
  host.room.send(type, payload);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
});

test('nothing that follows a flood is acted on while its socket closes', async () => {
  const burst = 20;
  lowerLimit(LIMITS.perConnection.frames, 'burst', burst);
  const { host, guest } = await tallyGame({ rateLimit: true });
  for (const _ of range(burst + 1)) guest.room.connection.send(Uint8Array.of(Protocol.PING));
  guest.room.send('command', { id: 'late', stage: 'round 1', command: add(5) });
  expect(await guest.closed).toBe(1008);
  await host.settle();
  expect(host.board.total).toBe(0);
});
