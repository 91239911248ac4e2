import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '#shared/lists.ts';
import { add } from '#tests/support/tally.ts';
import { OK, tallyGame } from '#tests/support/tally-table.ts';
import { stored } from './junk.ts';

const word = (text: string) => [0xa0 + text.length, ...Buffer.from(text)];
const request = (type: string) => [Protocol.ROOM_REQUEST, 0xcd, 0xff, 0xff, ...word(type)];

/** Sends frames from one seat, and shows that nothing came of them and that the seat plays on. */
async function harmless(frames: number[][]) {
  const printed = vi.spyOn(console, 'error');
  onTestFinished(() => printed.mockRestore());
  const { server, host, guest } = await tallyGame();
  const standing = () => [stored(server), guest.news];
  const before = standing();
  for (const frame of frames) host.room.connection.send(Uint8Array.from(frame));
  // The server may answer junk under any number, and the SDK must not be waiting on that one.
  const { ws } = host.room.connection.transport;
  ws.ping();
  await once(ws, 'pong');
  await host.settle();
  await guest.clock();
  expect([server.logged, printed.mock.calls, standing()]).toEqual([[], [], before]);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
}

test('no bytes in a frame harm a table', async () => {
  const starts = fc.oneof(
    fc.constant([]),
    fc.nat(255).map((code) => [code]),
    fc.constantFrom([Protocol.ROOM_DATA], [Protocol.ROOM_DATA_BYTES], [Protocol.ROOM_REQUEST]),
    fc.constantFrom('table', 'command', 'say', 'clock').map(request),
    fc.constantFrom('table', 'command', 'say').map((type) => [Protocol.ROOM_DATA, ...word(type)]),
  );
  const bytes = fc.array(fc.oneof(fc.nat(255), fc.integer({ min: 0x80, max: 0xdf })));
  const frames = fc
    .tuple(starts, bytes)
    .map((parts) => parts.flat())
    // To leave is no junk, whatever follows the code or is set above its five bits.
    .filter(([code]) => code % 32 !== Protocol.LEAVE_ROOM);
  await harmless(fc.sample(frames, { seed: 1, numRuns: 3000 }));
});

test('nor do lists nested deeper than a stack', async () => {
  await harmless([[...request('command'), ...range(60_000).map(() => 0x91), 0]]);
});

test('nor does a small frame whose parts refer to each other, so as to unpack without end', async () => {
  const [label, pointer] = [0x69, 0x70].map((type) => (id) => [0xd6, type, 0, 0, 0, id]);
  const level = (depth: number) =>
    depth === 0
      ? [...label(0), 0x90]
      : [
          ...label(depth),
          0x9f,
          ...level(depth - 1),
          ...range(14).flatMap(() => pointer(depth - 1)),
        ];
  await harmless([[...request('command'), ...level(14)]]);
});
