import { Protocol } from '@colyseus/core';
import { expect, test } from 'vitest';
import { tallyGame } from '#tests/support/tally-table.ts';

const word = (text: string) => [0xa0 + text.length, ...Buffer.from(text)];
/** The extension that names a value, so that other parts of the frame can refer to it. */
const LABEL = [0xd6, 0x69, 0, 0, 0, 1];

test.for([
  ['plain data is acted on', [], 'paused'],
  ['a labelled value is ignored', LABEL, 'playing'],
])('a frame with %s', async ([, prefix, status]) => {
  const { host } = await tallyGame();
  const pause = [0x81, ...word('type'), ...word('pause')];
  host.room.connection.send(
    Uint8Array.of(Protocol.ROOM_DATA, ...word('table'), ...prefix, ...pause),
  );
  await host.settle();
  expect(host.table.status).toBe(status);
});
