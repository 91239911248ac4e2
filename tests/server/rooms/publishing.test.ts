import { matchMaker } from '@colyseus/core';
import { expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { add } from '#tests/support/tally.ts';
import { refused, tallyGame } from '#tests/support/tally-table.ts';

test('the board arrives before the facts about it, and both before the answer', async () => {
  const { host } = await tallyGame();
  const totals = [];
  host.room.onMessage('facts', () => totals.push(host.board.total));
  await host.play(add(5), 'round 1');
  expect(totals).toEqual([5]);
});

test('a seat view reaches only its seat, and only when it changes', async () => {
  const { server, watchId, host, guest } = await tallyGame();
  const spectator = await server.connect(watchId);
  await host.play(add(5), 'round 1');
  await Promise.all([guest.clock(), spectator.clock()]);
  expect(guest.received('seat')).toEqual([
    { seat: 1 },
    { seat: 1, view: { seat: 1, secret: expect.any(Number) } },
  ]);
  expect(spectator.received('seat')).toEqual([]);
  expect(spectator.board).toEqual(host.board);
});

test('a fact reaches only its audience, as it happens and in the log', async () => {
  const { server, id, token, guestToken, host, guest } = await tallyGame();
  const spectator = await server.connect(id);
  await host.play({ type: 'whisper', to: 1 }, 'round 1');
  await host.play(add(5), 'round 1');
  await Promise.all([guest.clock(), spectator.clock()]);

  const known = [[{ added: 5 }], [{ whisperFrom: 0 }, { added: 5 }], [{ added: 5 }]];
  expect([host, guest, spectator].map(({ facts }) => facts)).toEqual(known);
  const again = await Promise.all([token, guestToken, undefined].map((t) => server.connect(id, t)));
  expect(again.map((player) => player.received('log')[0])).toEqual(known);
});

test('a spectator can neither play nor run the table', async () => {
  const { server, id } = await tallyGame();
  const spectator = await server.connect(id);
  expect(await spectator.play(add(1), 'round 1')).toEqual(refused('notSeated'));
  expect(await spectator.ask('pause')).toEqual(refused('notSeated'));
});

/** A guest who has stopped reading, and a host who sends them 50 KB at a time. */
async function stalled() {
  const { host, guest } = await tallyGame();
  const socket = guest.room.connection.transport.ws;
  socket.pause();
  const room = matchMaker.getLocalRoomById(guest.room.roomId);
  const atServer = room.clients.get(guest.room.sessionId).ref;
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
